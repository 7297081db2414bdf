//! Gives each include the rows of the domain that it names.

use std::collections::{HashMap, HashSet};

use anyhow::{Context, Result, bail};

use crate::table::{Row, Table};

/// The most memory that the included rows of all tables may take. Each table has a limit of its own,
/// but thousands of small tables could each include a large one.
const MAX_MIB: usize = 64;

/// Fills in the rows of every include in `tables`, whose names are distinct.
pub(super) fn resolve(tables: &mut [Table]) -> Result<()> {
    let names = tables.iter().map(|table| table.name.clone());
    let numbers: HashMap<_, _> = names.zip(0..).collect();
    let mut room = MAX_MIB << 20;
    for number in included_first(tables, &numbers)? {
        if tables[number].includes.is_empty() {
            continue;
        }
        fill(tables, number, &numbers, &mut room)
            .with_context(|| format!("cannot use the table of `{}`", tables[number].name))?;
    }
    Ok(())
}

/// Orders the tables so that each comes after all that it includes.
///
/// The search keeps a stack of its own, because a chain of includes may be of any length.
fn included_first(tables: &[Table], numbers: &HashMap<String, usize>) -> Result<Vec<usize>> {
    let mut order = Vec::new();
    let (mut entered, mut ordered) = (vec![false; tables.len()], vec![false; tables.len()]);
    for start in 0..tables.len() {
        if entered[start] {
            continue;
        }
        entered[start] = true;
        let mut path = vec![(start, tables[start].includes.iter())];
        while let Some((number, includes)) = path.last_mut() {
            let Some(include) = includes.next() else {
                ordered[*number] = true;
                order.push(*number);
                path.pop();
                continue;
            };
            let Some(&next) = numbers.get(&include.domain) else {
                bail!(
                    "`{}` includes `{}`, which is not a known domain: add its table with \
                     `--table FILE`",
                    tables[*number].name,
                    include.domain
                );
            };
            if !entered[next] {
                entered[next] = true;
                path.push((next, tables[next].includes.iter()));
            } else if !ordered[next] {
                let through = match *number == next {
                    true => String::new(),
                    false => format!(", through `{}`", tables[*number].name),
                };
                bail!(
                    "`{}` includes itself{through}: remove that include",
                    include.domain
                );
            }
        }
    }
    Ok(order)
}

/// Gives the includes of one table their rows, and takes the size of those from `room`.
fn fill(
    tables: &mut [Table],
    number: usize,
    numbers: &HashMap<String, usize>,
    room: &mut usize,
) -> Result<()> {
    let table = &tables[number];
    let own: HashSet<_> = table.codes.iter().map(|row| row.code).collect();
    let mut brought_by = HashMap::new();
    let mut lists = Vec::new();
    for include in &table.includes {
        let cannot = || format!("it cannot include {include}");
        let source = &tables[numbers[&include.domain]];
        let mut rows = Vec::new();
        for row in source.rows() {
            *room = room.checked_sub(size(row)).with_context(|| {
                format!("the included rows of all tables take over {MAX_MIB} MiB, the limit")
            })?;
            if source.success.contains(row.code) {
                continue;
            }
            let code = table
                .included_code(row, include.offset)
                .with_context(cannot)?;
            if own.contains(&code) {
                continue;
            }
            table.check_row(row, code).with_context(cannot)?;
            if let Some((other, rival)) = brought_by.insert(code, (include, &row.name)) {
                bail!(
                    "the includes {other} and {include} overlap, as `{rival}` and `{}` would both \
                     be {}: change an offset",
                    row.name,
                    table.token(code)
                );
            }
            rows.push(Row {
                code,
                ..row.clone()
            });
        }
        lists.push(rows);
    }

    let table = &mut tables[number];
    for (include, rows) in table.includes.iter_mut().zip(lists) {
        include.rows = rows;
    }
    table.check_size()
}

/// About how many bytes a copy of `row` takes.
fn size(row: &Row) -> usize {
    let texts = row.names().chain(row.variant.as_deref());
    let texts = texts.chain(row.description.as_deref());
    size_of::<Row>()
        + texts
            .map(|text| size_of::<String>() + text.len())
            .sum::<usize>()
}

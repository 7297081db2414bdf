//! Gives each include the rows of the domain that it names.

use std::collections::{HashMap, HashSet};

use anyhow::{Context, Result, bail};

use crate::table::{Row, Table};

/// The most memory that the included rows of all tables may take. Without a limit, 32 small tables
/// that each include the one before twice would bring four billion rows.
const MAX_MIB: usize = 64;

/// Fills in the rows of every include in `tables`, whose names are distinct.
pub(super) fn resolve(tables: &mut [Table]) -> Result<()> {
    let names = tables.iter().map(|table| table.name.clone());
    let numbers: HashMap<_, _> = names.zip(0..).collect();
    let mut room = MAX_MIB << 20;
    for number in included_first(tables, &numbers)? {
        let table = &tables[number];
        let sources = table.includes.iter();
        let sources = sources.map(|include| &tables[numbers[&include.domain]]);
        let brought = bring(table, sources, &mut room)
            .with_context(|| format!("cannot use the table of `{}`", table.name))?;
        for (include, rows) in tables[number].includes.iter_mut().zip(brought) {
            include.rows = rows;
        }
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

/// The rows that each include of `table` brings from its source, without those that a row of the
/// table's own hides. Their size is taken from `room`.
fn bring<'a>(
    table: &Table,
    sources: impl Iterator<Item = &'a Table>,
    room: &mut usize,
) -> Result<Vec<Vec<Row>>> {
    let own: HashSet<_> = table.codes.iter().map(|row| row.code).collect();
    let mut bringers = HashMap::new();
    let mut brought = Vec::new();
    for (include, source) in table.includes.iter().zip(sources) {
        let mut rows = Vec::new();
        for row in source.rows() {
            if source.success.contains(row.code) {
                continue;
            }
            *room = room.checked_sub(size(row)).with_context(|| {
                format!("the included rows of all tables take over {MAX_MIB} MiB, the limit")
            })?;
            let code = table
                .included_code(row, include.offset)
                .with_context(|| format!("it cannot include {include}"))?;
            if let Some(other) = bringers.insert(code, include) {
                bail!(
                    "the includes {other} and {include} overlap, as both bring {}: change an offset",
                    table.token(code)
                );
            }
            if !own.contains(&code) {
                rows.push(Row {
                    code,
                    ..row.clone()
                });
            }
        }
        brought.push(rows);
    }
    Ok(brought)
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

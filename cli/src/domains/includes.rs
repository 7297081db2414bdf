//! Gives each include the rows of the domain that it names.

use std::collections::{HashMap, HashSet};

use anyhow::{Context, Result, bail};

use crate::table::{Row, Table};

/// The most memory that the included rows of all tables may take. Each table has a limit of its own,
/// but thousands of small tables could each include a large one.
const MAX_MIB: usize = 64;

/// Fills in the rows of every include in `tables`. The first `own` tables are the user's, and the
/// rest are the whole catalog.
pub(super) fn resolve(tables: &mut [Table], own: usize) -> Result<()> {
    let sources = sources(tables, own)?;
    let mut room = MAX_MIB << 20;
    for number in included_first(tables, &sources)? {
        if tables[number].includes.is_empty() {
            continue;
        }
        fill(tables, number, &sources[number], &mut room)
            .with_context(|| format!("cannot use the table of `{}`", tables[number].name))?;
    }
    Ok(())
}

/// For each table, the index of the table that each of its includes names.
///
/// A user's table may have the name of a catalog domain. The catalog's own includes then still mean
/// the catalog's domain, as they do in the library. So does an include in that table itself.
fn sources(tables: &mut [Table], own: usize) -> Result<Vec<Vec<usize>>> {
    let mut numbered = tables.iter().map(|table| table.name.clone()).zip(0..);
    let users: HashMap<_, _> = numbered.by_ref().take(own).collect();
    let catalog: HashMap<_, _> = numbered.collect();

    let mut all = Vec::new();
    for (number, table) in tables.iter_mut().enumerate() {
        let mut sources = Vec::new();
        for include in &mut table.includes {
            let (users, shipped) = (users.get(&include.domain), catalog.get(&include.domain));
            let source = match number >= own || users == Some(&number) {
                true => shipped.or(users),
                false => users.or(shipped),
            };
            include.is_replaced = users.is_some() && source != users;
            sources.push(*source.with_context(|| {
                format!(
                    "`{}` includes `{}`, which is not a known domain: add its table with \
                     `--table FILE`",
                    table.name, include.domain
                )
            })?);
        }
        all.push(sources);
    }
    Ok(all)
}

/// Orders the tables so that each comes after all that it includes.
///
/// The search keeps a stack of its own, because a chain of includes may be of any length.
fn included_first(tables: &[Table], sources: &[Vec<usize>]) -> Result<Vec<usize>> {
    let mut order = Vec::new();
    let (mut entered, mut ordered) = (vec![false; tables.len()], vec![false; tables.len()]);
    for start in 0..tables.len() {
        if entered[start] {
            continue;
        }
        entered[start] = true;
        let mut path = vec![(start, sources[start].iter())];
        while let Some((number, includes)) = path.last_mut() {
            let Some(&next) = includes.next() else {
                ordered[*number] = true;
                order.push(*number);
                path.pop();
                continue;
            };
            if !entered[next] {
                entered[next] = true;
                path.push((next, sources[next].iter()));
            } else if !ordered[next] {
                let through = match *number == next {
                    true => String::new(),
                    false => format!(", through `{}`", tables[*number].name),
                };
                bail!(
                    "`{}` includes itself{through}: remove that include",
                    tables[next].name
                );
            }
        }
    }
    Ok(order)
}

/// Gives the includes of one table their rows, and takes the size of those from `room`.
fn fill(tables: &mut [Table], number: usize, sources: &[usize], room: &mut usize) -> Result<()> {
    let table = &tables[number];
    let own: HashSet<_> = table.codes.iter().map(|row| row.code).collect();
    let mut brought_by = HashMap::new();
    let mut lists = Vec::new();
    for (include, &source) in table.includes.iter().zip(sources) {
        let cannot = || format!("it cannot include {include}");
        let source = &tables[source];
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

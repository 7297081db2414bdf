//! Finds the domain that each include names.

use std::{collections::HashMap, sync::LazyLock};

use super::indexed::Domain;
use crate::error::TableError;
use crate::table::{Row, Table};

/// The most memory that the included rows of one set of tables may take. Each table has a limit of
/// its own, but thousands of small tables could each include a large one.
const MAX_MIB: usize = 64;

/// The catalog's domains, in the order of their names.
pub(crate) static CATALOG: LazyLock<Vec<Domain>> = LazyLock::new(|| {
    let mut tables: Vec<_> = retcode::catalog::tables().map(Table::from).collect();
    tables.sort_by(|a, b| a.name.cmp(&b.name));
    resolve_as(tables, &|_| None, true).expect("`domain!` has applied the same rules")
});

/// Makes a domain of each checked table.
///
/// An include means the first of `tables` with that name, or else what `outside` gives. So a table
/// can add rows to a domain of its own name.
pub(crate) fn resolve<'a>(
    tables: Vec<Table>,
    outside: &dyn Fn(&str) -> Option<&'a Domain>,
) -> Result<Vec<Domain>, TableError> {
    resolve_as(tables, outside, false)
}

/// The search keeps a stack of its own, because a chain of includes may be of any length.
fn resolve_as<'a>(
    tables: Vec<Table>,
    outside: &dyn Fn(&str) -> Option<&'a Domain>,
    in_catalog: bool,
) -> Result<Vec<Domain>, TableError> {
    let numbered = tables.iter().map(|table| table.name.as_str()).enumerate();
    let numbers: HashMap<_, _> = numbered
        .map(|(number, name)| (name, number))
        .rev()
        .collect();
    let sibling =
        |table: &Table, name: &str| numbers.get(name).copied().filter(|_| name != table.name);

    let (mut domains, mut entered) = (
        vec![None::<Domain>; tables.len()],
        vec![false; tables.len()],
    );
    let mut room = MAX_MIB << 20;
    let mut path: Vec<_> = (0..tables.len()).rev().collect();
    while let Some(&number) = path.last() {
        let table = &tables[number];
        if domains[number].is_some() {
            path.pop();
            continue;
        }
        if !std::mem::replace(&mut entered[number], true) {
            for next in table
                .includes
                .iter()
                .filter_map(|include| sibling(table, &include.domain))
            {
                ensure!(
                    !entered[next] || domains[next].is_some(),
                    "`{}` includes itself, through `{}`: remove that include",
                    tables[next].name,
                    table.name
                );
                path.push(next);
            }
            continue;
        }

        let mut sources = Vec::new();
        for name in table.includes.iter().map(|include| &include.domain) {
            let source =
                sibling(table, name).map_or_else(|| outside(name), |next| domains[next].as_ref());
            let source = source.ok_or_else(|| match *name == table.name {
                true => invalid!("`{name}` includes itself: remove that include"),
                false => TableError::UnknownInclude {
                    domain: table.name.clone(),
                    included: name.clone(),
                },
            })?;
            room = room
                .checked_sub(source.rows().map(size).sum())
                .ok_or_else(|| {
                    invalid!("the included rows of all tables take over {MAX_MIB} MiB, the limit")
                })?;
            sources.push(source);
        }
        let domain = Domain::new(table.clone(), &sources, in_catalog);
        let cannot = |error| invalid!("cannot use the table of `{}`: {error}", table.name);
        domains[number] = Some(domain.map_err(cannot)?);
    }
    Ok(domains.into_iter().flatten().collect())
}

/// About how many bytes a copy of `row` takes.
fn size(row: &Row) -> usize {
    let texts = row
        .names()
        .chain(row.variant.as_deref())
        .chain(row.description.as_deref());
    size_of::<Row>()
        + texts
            .map(|text| size_of::<String>() + text.len())
            .sum::<usize>()
}

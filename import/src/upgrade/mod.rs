//! `--check` and `--update`: how a header differs from a declaration or a catalog domain.

mod changes;
mod edit;
mod file;
mod plan;

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use retcode::Success;
use wildmatch::WildMatch;

pub use changes::Changes;

use super::read::Import;
use super::success::Rule;
use super::{Args, NothingSelected, import, note};
use crate::declaration::read::{Declaration, Value};
use crate::domains::{self, Domains};
use crate::table::{Row, Table};
use changes::{Change, OldRow};
use file::RustFile;

/// Compares the header with the declaration in a Rust file, or with a catalog domain.
pub fn check(args: &Args, target: &Path) -> Result<Changes> {
    // The name of a domain has neither a dot nor a slash.
    let is_domain = target.extension().is_none() && target.components().count() == 1;
    if !is_domain {
        let file = RustFile::read(target, args.name.as_deref())?;
        return Ok(compare_file(args, &file)?.1);
    }
    let domains = Domains::new(Vec::new())?;
    let table = domains.find(&target.to_string_lossy())?;
    let old: Vec<_> = table.codes.iter().map(OldRow::from).collect();
    let success = Some(Rule::Numeric(table.success));
    let included = table.includes.iter().flat_map(|include| &include.rows);
    let included = included.flat_map(Row::names).map(Into::into).collect();

    let new = read_header(args, &table.name, success, &old, &included)?;
    let mut changes = Changes::new(&old, &new, table.notation);
    // An SDK may have more codes than the catalog, or fewer. What matters is that none is misnamed.
    changes.retain(|change| matches!(change, Change::Renumbered { .. } | Change::Reused { .. }));
    Ok(changes)
}

/// Brings the declaration in a Rust file up to date, and gives what differed.
pub fn update(args: &Args, path: &Path) -> Result<Changes> {
    let file = RustFile::read(path, args.name.as_deref())?;
    let (new, changes) = compare_file(args, &file)?;
    let edited = edit::apply(&file.text, &file.declaration, &new, args.value_path());
    let edited = edited.with_context(|| format!("{} is left as it was", path.display()))?;
    if edited != file.text {
        file.replace(&edited)?;
        if file.declaration.has_version {
            note("the declaration's `version` is unchanged: set it to the new release");
        }
    }
    if changes.has_removed_names() {
        note(
            "a removed name stays unless its number is reused: delete it, or give it to --exclude",
        );
    }
    Ok(changes)
}

/// Updates the first declaration in `source` to `rows`, for tests that need no C compiler.
#[doc(hidden)]
pub fn update_text(source: &str, rows: Vec<Row>) -> Result<String> {
    let first = crate::declaration::read::declarations(source)?
        .into_iter()
        .next();
    let declaration = first.context("no declaration")??;
    let table = Table {
        codes: rows,
        ..Table::new("fuzz", Success::Exactly(0))
    };
    edit::apply(source, &declaration, &table.into(), None)
}

fn compare_file(args: &Args, file: &RustFile) -> Result<(Import, Changes)> {
    let declaration = &file.declaration;
    let old: Vec<_> = declaration.rows.iter().map(OldRow::from).collect();
    let success = success_rule(declaration);
    let new = read_header(
        args,
        &declaration.name,
        success,
        &old,
        &included_names(file)?,
    )?;

    let unknown = declaration
        .rows
        .iter()
        .filter(|row| row.value == Value::Unknown);
    for (name, _) in unknown.map(|row| &row.names[0]) {
        note(&format!(
            "the value of {name} is not compared: only rustc can work it out"
        ));
    }
    let excludes: Vec<_> = args
        .selection
        .excludes
        .iter()
        .map(|g| WildMatch::new(g))
        .collect();
    let mut changes = Changes::new(&old, &new, declaration.notation);
    changes.retain(|change| match change {
        Change::Removed { name, .. } => !excludes.iter().any(|glob| glob.matches(name)),
        _ => true,
    });
    Ok((new, changes))
}

/// Imports the header, with the names of `old` as well as the selected ones.
fn read_header(
    args: &Args,
    domain: &str,
    success: Option<Rule>,
    old: &[OldRow],
    included: &HashSet<String>,
) -> Result<Import> {
    let known: HashSet<_> = old.iter().flat_map(|row| &row.names).copied().collect();
    let success = args.success.as_ref().or(success.as_ref());
    let mut new = import(args, domain, success, &known)?;
    let rows = &mut new.table.codes;
    rows.retain(|row| {
        row.names().any(|name| known.contains(name)) || !included.contains(&row.name)
    });

    if !rows
        .iter()
        .flat_map(Row::names)
        .any(|name| known.contains(name))
    {
        let cause = format!("the header has none of the names of `{domain}`: is it the right one?");
        bail!(NothingSelected::because(cause));
    }
    ensure!(
        !changes::is_mirrored(old, &new),
        "each code of `{domain}` is the negative of the header's: {} --negate",
        if args.negate { "drop" } else { "pass" }
    );
    if args.selection.is_empty() {
        note(
            "only declared names are compared: to find new ones, add --enum, --prefix or --between",
        );
    }
    Ok(new)
}

/// The declaration's own `success`, if it can be told from the source.
fn success_rule(declaration: &Declaration) -> Option<Rule> {
    let is_lowest = declaration.is_at_least;
    match &declaration.success {
        Value::Number(code) if is_lowest => Some(Rule::Numeric(Success::AtLeast(*code))),
        Value::Number(code) => Some(Rule::Numeric(Success::Exactly(*code))),
        // The constant's own name may have a prefix that bindgen added, so the row's name is used.
        constant @ Value::Constant { .. } => {
            let row = declaration.rows.iter().find(|row| row.value == *constant)?;
            let name = row.names[0].0.clone();
            Some(Rule::Named { name, is_lowest })
        }
        Value::Unknown => None,
    }
}

/// The names that the declaration gets from the domains it includes, and so need no row of its own.
fn included_names(file: &RustFile) -> Result<HashSet<String>> {
    let (mut names, mut seen) = (HashSet::new(), HashSet::new());
    let mut open: Vec<_> = file.declaration.includes.iter().collect();
    while let Some(type_name) = open.pop() {
        if !seen.insert(type_name) {
            continue;
        }
        if let Some(other) = file
            .others
            .iter()
            .find(|other| other.type_name == *type_name)
        {
            let declared = other.rows.iter().flat_map(|row| &row.names);
            names.extend(declared.map(|(name, _)| name.clone()));
            open.extend(&other.includes);
        } else {
            let catalog = Domains::new(Vec::new())?;
            let is_it = |table: &&Table| domains::type_name(&table.name) == Some(type_name);
            let rows = catalog.tables().iter().filter(is_it).flat_map(Table::rows);
            names.extend(rows.flat_map(Row::names).map(String::from));
        }
    }
    Ok(names)
}

//! Instructions on the host, counted by callgrind.

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::{Bounds, CONTENDERS, print_figures, print_header, scratch, tables};

pub fn compare(sh: &Shell, bounds: &mut Bounds) -> Result<()> {
    let folder = scratch("rust")?;
    cmd!(
        sh,
        "cargo build -q --locked -p contenders --bin host --features host"
    )
    .args(["--profile", "host", "--target-dir"])
    .arg(&folder)
    .quiet()
    .run()?;
    let (program, log) = (folder.join("host/host"), folder.join("callgrind.out"));

    // This counts the instructions of one call, as the mean over all rows of the table.
    let count = |table: &str, contender: &str, work: &str| -> Result<usize> {
        let calls: f64 = cmd!(
            sh,
            "valgrind -q --tool=callgrind --toggle-collect=*measured_*"
        )
        .args(["--callgrind-out-file=".to_owned() + &log.to_string_lossy()])
        .arg(&program)
        .args([table, contender, work])
        .read()?
        .parse()?;
        let profile = sh.read_file(&log)?;
        let total = profile
            .lines()
            .find_map(|line| line.strip_prefix("summary: "));
        let total: f64 = total.context("callgrind gave no summary")?.parse()?;
        anyhow::ensure!(
            total > 0.0,
            "nothing was counted for {table} {contender} {work}"
        );
        Ok((total / calls).round() as usize)
    };

    let all_tables = [&tables::VENDOR[..], &tables::SYNTHETIC].concat();
    let table_of = |title, work, tables: &[&str]| -> Result<Vec<Vec<usize>>> {
        print_header(&[&[title], tables].concat());
        let mut rows = Vec::new();
        for (contender, label) in CONTENDERS {
            if !["c", "packed"].contains(&contender) && (contender != "raw" || work == "check") {
                let row = tables.iter().map(|table| count(table, contender, work));
                let row: Vec<usize> = row.collect::<Result<_>>()?;
                print_figures(label, &row);
                rows.push(row);
            }
        }
        Ok(rows)
    };

    if let [raw, .., ours] = &table_of("Two successful checks", "check", &["opencl"])?[..] {
        bounds.ratio("A successful `check` / raw `i32`", ours[0], raw[0], 1.0);
    }
    if let [.., plain, ours] = &table_of("Code to name", "name", &all_tables)?[..] {
        for (column, table) in all_tables.iter().enumerate() {
            let what = format!("Code to name / a plain `match`, {table}");
            bounds.ratio(&what, ours[column], plain[column], 10.0);
        }
        check_growth(bounds, "Code to name", ours);
    }
    if let [.., ours] = &table_of("Name to code", "parse", &all_tables)?[..] {
        check_growth(bounds, "Name to code", ours);
    }
    Ok(())
}

/// Requires growth like a logarithm, which rises by half from 100 rows to 1,000.
fn check_growth(bounds: &mut Bounds, work: &str, row: &[usize]) {
    let [.., dense_100, dense_1000, sparse_100, sparse_1000] = *row else {
        unreachable!("the synthetic tables come last")
    };
    bounds.ratio(
        &format!("{work}, 1,000 / 100 dense codes"),
        dense_1000,
        dense_100,
        1.5,
    );
    bounds.ratio(
        &format!("{work}, 1,000 / 100 sparse codes"),
        sparse_1000,
        sparse_100,
        1.5,
    );
}

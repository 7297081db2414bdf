//! Instructions on the host, counted by callgrind.

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::{CONTENDERS, Targets, print_header, print_row, scratch, tables};

pub fn compare(sh: &Shell, targets: &mut Targets) -> Result<()> {
    let folder = scratch("text")?;
    cmd!(
        sh,
        "cargo build -q --locked -p contenders --bin host --features host"
    )
    .args(["--profile", "host", "--target-dir"])
    .arg(&folder)
    .quiet()
    .run()?;
    let (program, log) = (folder.join("host/host"), folder.join("callgrind.out"));

    // The mean over all rows.
    let count = |table: &str, contender: &str, work: &str| -> Result<f64> {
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
        Ok(total / calls)
    };

    let all_tables = [&tables::VENDOR[..], &tables::SYNTHETIC].concat();
    let table_of = |title, work, tables: &[&str]| -> Result<Vec<Vec<f64>>> {
        print_header(&[&[title], tables].concat());
        let mut rows = Vec::new();
        for (contender, label) in CONTENDERS {
            if contender != "c" && (contender != "raw" || work == "check") {
                let row = tables.iter().map(|table| count(table, contender, work));
                let row: Vec<f64> = row.collect::<Result<_>>()?;
                print_row(
                    [label.into()]
                        .into_iter()
                        .chain(row.iter().map(|n| format!("{n:.0}"))),
                );
                rows.push(row);
            }
        }
        Ok(rows)
    };

    if let [raw, .., ours] = &table_of("Two successful checks", "check", &["opencl"])?[..] {
        targets.ratio("A successful `check` / raw `i32`", ours[0], raw[0], 1.0);
    }
    if let [.., plain, ours] = &table_of("Code to name", "name", &all_tables)?[..] {
        for (column, table) in all_tables.iter().enumerate() {
            let target = format!("Code to name / a plain `match`, {table}");
            targets.ratio(&target, ours[column], plain[column], 10.0);
        }
        check_growth(targets, "Code to name", ours);
    }
    if let [.., ours] = &table_of("Name to code", "parse", &all_tables)?[..] {
        check_growth(targets, "Name to code", ours);
    }
    Ok(())
}

/// From 100 rows to 1,000, a logarithm grows by half.
fn check_growth(targets: &mut Targets, work: &str, row: &[f64]) {
    let [.., dense_100, dense_1000, sparse_100, sparse_1000] = *row else {
        unreachable!("the synthetic tables come last")
    };
    targets.ratio(
        &format!("{work}, 1,000 / 100 dense codes"),
        dense_1000,
        dense_100,
        1.5,
    );
    targets.ratio(
        &format!("{work}, 1,000 / 100 sparse codes"),
        sparse_1000,
        sparse_100,
        1.5,
    );
}

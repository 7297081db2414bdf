//! Whatever two releases of a header hold, an updated declaration agrees with the second.

use std::collections::{BTreeMap, HashMap};

use retcode::{Kind, Success};
use retcode_decoder::{Row, Table};
use retcode_import::update_text;

/// Few names over few numbers, so that rows often merge, split and swap.
fn release(rng: &mut fastrand::Rng) -> Vec<Row> {
    let mut names = BTreeMap::<i32, Vec<String>>::new();
    for letter in ('A'..='J')
        .filter(|&letter| letter == 'A' || rng.u8(..4) > 0)
        .collect::<Vec<_>>()
    {
        names
            .entry(rng.i32(1..9))
            .or_default()
            .push(format!("E_{letter}"));
    }
    let row = |(code, mut aliases): (i32, Vec<String>)| {
        let mut row = Row::new(code, aliases.remove(0), Kind::Other);
        (row.aliases, row.description) = (aliases, Some(format!("was {code}")));
        row
    };
    let mut rows: Vec<_> = names.into_iter().map(row).collect();
    rng.shuffle(&mut rows);
    rows
}

#[test]
fn an_update_gives_each_name_its_new_code_and_repeats_nothing() {
    let mut rng = fastrand::Rng::with_seed(13);
    for _ in 0..300 {
        let mut old = Table::new("acme", Success::Exactly(0));
        old.codes = release(&mut rng);
        let mut source = retcode_import::declaration(&old, &Default::default());
        if rng.bool() {
            source = source
                .replace("Other,\n", "Other, ")
                .replace("Other,     }", "Other }");
        }
        let new = release(&mut rng);
        let updated = update_text(&source, new.clone()).unwrap();
        // Each row reads `Variant = code => NAME | ALIAS: Other`.
        let body = updated
            .split_once("enum Acme {")
            .unwrap()
            .1
            .split(": Other");
        let rows = body.filter_map(|row| {
            let (before, after) = row.rsplit_once(" = ")?;
            let (code, names) = after.split_once(" => ")?;
            Some((
                before.rsplit([' ', ',']).next()?,
                code.parse::<i32>().unwrap(),
                names,
            ))
        });

        let (mut codes, mut variants) = (HashMap::new(), HashMap::new());
        for (variant, code, names) in rows {
            assert!(variants.insert(variant, code).is_none(), "{updated}");
            assert_eq!(
                variants.values().filter(|&&other| other == code).count(),
                1,
                "{updated}"
            );
            for name in names.split(" | ") {
                assert!(codes.insert(name, code).is_none(), "{updated}");
            }
        }
        for row in &new {
            assert!(row.names().all(|name| codes[name] == row.code), "{updated}");
        }
        for lost in old
            .codes
            .iter()
            .filter(|row| !codes.contains_key(&*row.name))
        {
            let is_lost = |name| new.iter().all(|row| row.names().all(|other| other != name));
            let is_reused = new.iter().any(|row| row.code == lost.code);
            assert!(is_reused || !lost.names().all(is_lost), "{updated}");
        }
        assert_eq!(update_text(&updated, new).unwrap(), updated);
    }
}

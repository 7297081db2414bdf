//! Whatever two releases of a header hold, an updated declaration agrees with the second.

use std::collections::{BTreeMap, HashMap};

use retcode::{Kind, Success};
use retcode_cli::declaration::{self, read};
use retcode_cli::import::upgrade::update_text;
use retcode_cli::table::{Row, Table};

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
    let row = |(code, mut aliases): (i32, Vec<String>)| Row {
        code,
        name: aliases.remove(0),
        aliases,
        variant: None,
        kind: Kind::Other,
        description: Some(format!("was {code}")),
    };
    let mut rows: Vec<_> = names.into_iter().map(row).collect();
    rng.shuffle(&mut rows);
    rows
}

#[test]
fn an_update_gives_each_name_its_new_code_and_repeats_nothing() {
    let mut rng = fastrand::Rng::with_seed(13);
    for _ in 0..300 {
        let old = Table {
            codes: release(&mut rng),
            ..Table::new("acme", Success::Exactly(0))
        };
        let mut source = declaration::write(&old, None);
        if rng.bool() {
            source = source
                .replace("Other,\n", "Other, ")
                .replace("Other,     }", "Other }");
        }
        let new = release(&mut rng);
        let updated = update_text(&source, new.clone()).unwrap();
        let rows = read::declarations(&updated)
            .unwrap()
            .remove(0)
            .unwrap()
            .rows;

        let (mut codes, mut variants) = (HashMap::new(), HashMap::new());
        for row in &rows {
            let code = row.value.number().unwrap();
            assert!(variants.insert(&row.variant, code).is_none(), "{updated}");
            assert_eq!(
                variants.values().filter(|&&other| other == code).count(),
                1,
                "{updated}"
            );
            for (name, _) in &row.names {
                assert!(codes.insert(&**name, code).is_none(), "{updated}");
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

//! `host TABLE CONTENDER WORK` does one piece of work for each row, and prints how many times.
//!
//! The work is all inside functions named `measured_*`, which is what callgrind counts.

use std::{env, hint::black_box};

/// The work of one contender, which also checks its answers.
macro_rules! run {
    ($table:ident $contender:ident $work:ident) => {{
        use contenders::$table::{ROWS, $contender};

        #[inline(never)]
        fn measured_check(code: i32) -> Result<(), $contender::Error> {
            $contender::check(black_box(code))?;
            $contender::check(black_box(code))
        }
        #[inline(never)]
        fn measured_name(code: i32) -> Option<&'static str> {
            $contender::name(code)
        }
        #[inline(never)]
        fn measured_parse(name: &str) -> Option<i32> {
            $contender::parse(name)
        }

        for &(code, name) in black_box(ROWS) {
            match $work {
                "check" => assert!(measured_check(black_box(0)).is_ok()),
                "name" => assert_eq!(measured_name(code), Some(name)),
                "parse" => assert_eq!(measured_parse(name), Some(code)),
                other => panic!("unknown work {other}"),
            }
        }
        ROWS.len()
    }};
}

macro_rules! dispatch {
    ($table_name:ident $contender:ident $work:ident: $($table:ident)*) => {
        match ($table_name, $contender) {
            $(
                (stringify!($table), "raw") => run!($table raw $work),
                (stringify!($table), "hand_enum") => run!($table hand_enum $work),
                (stringify!($table), "derives") => run!($table derives $work),
                (stringify!($table), "newtype") => run!($table newtype $work),
                (stringify!($table), "retcode") => run!($table retcode $work),
            )*
            other => panic!("unknown table or contender {other:?}"),
        }
    };
}

fn main() {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [table, contender, work] = [0, 1, 2].map(|index| arguments[index].as_str());
    let calls =
        dispatch!(table contender work: opencl vulkan dense100 dense1000 sparse100 sparse1000);
    println!("{calls}");
}

//! HIP's error API: a last error for each thread, and a name and a description for any code.

use std::thread;

use retcode::{Error, LastError, Status, catalog::Hip, prelude::*};

thread_local! {
    static LAST: LastError<Error<Hip>> = const { LastError::new() };
}

/// What each call of the wrapper does with its code.
fn call(code: i32) -> Result<(), Error<Hip>> {
    LAST.with(|last| last.record(Hip::check(code)))
}

fn get_last_error() -> Status<Hip> {
    LAST.with(LastError::take).map_or(Ok(()), Err).into()
}

fn peek_at_last_error() -> Status<Hip> {
    LAST.with(LastError::peek).map_or(Ok(()), Err).into()
}

fn error_name(code: i32) -> &'static str {
    Hip::status(code)
        .name()
        .unwrap_or("unrecognized error code")
}

fn error_string(code: i32) -> &'static str {
    Hip::status(code)
        .description()
        .unwrap_or("unrecognized error code")
}

/// The recording of a real CUDA runtime: each scenario's name, and its lines.
fn scenarios() -> Vec<(&'static str, Vec<&'static str>)> {
    let mut scenarios: Vec<(_, Vec<_>)> = Vec::new();
    for line in include_str!("vendor/cuda-last-error.txt").lines() {
        match line.strip_prefix("  ") {
            Some(step) => scenarios.last_mut().unwrap().1.push(step),
            None if line.starts_with('#') => {}
            None => scenarios.push((line, Vec::new())),
        }
    }
    scenarios
}

fn replay(steps: &[&str]) {
    for step in steps {
        let mut columns = step.split_whitespace().rev();
        let name = columns.next().unwrap().replace("cuda", "hip");
        let code = columns.next().unwrap().parse().unwrap();
        let status = match step.split_once('(').unwrap().0 {
            "cudaGetLastError" => get_last_error(),
            "cudaPeekAtLastError" => peek_at_last_error(),
            _ => call(code).into(),
        };
        assert_eq!((status.code(), Ok(status)), (code, name.parse()), "{step}");
    }
}

#[test]
fn the_slot_behaves_as_that_of_a_real_runtime() {
    let mut slot_scenarios = scenarios();
    slot_scenarios.retain(|(name, _)| *name != "unknown");
    assert_eq!(slot_scenarios.len(), 8);

    for (name, steps) in slot_scenarios {
        let scenario = move || {
            if name == "bad-launch" {
                // A `<<<...>>>` launch returns nothing, so the recording has no line for it.
                call(1).unwrap_err();
            }
            let mut threads = steps.rsplit(|&step| step == "(main thread)");
            let main = threads.next().unwrap();
            for worker in threads {
                thread::scope(|scope| scope.spawn(|| replay(worker)).join().unwrap());
            }
            replay(main);
        };
        // A new thread has a new slot, as each recorded process had.
        thread::Builder::new()
            .name(name.into())
            .spawn(scenario)
            .unwrap()
            .join()
            .unwrap();
    }
}

#[test]
fn an_unknown_code_has_no_text_but_keeps_its_number() {
    call(12345).unwrap_err();
    let status = get_last_error();
    assert_eq!((status.name(), status.description()), (None, None));
    // A real runtime says only "unrecognized error code".
    assert_eq!(status.describe().to_string(), "unlisted code (hip:12345)");
}

#[test]
fn every_code_of_the_header_has_a_name_and_a_real_description() {
    assert_eq!(
        [0, 101].map(error_name),
        ["hipSuccess", "hipErrorInvalidDevice"]
    );

    for row in include_str!("vendor/hip.tsv").lines().skip(1) {
        let (code, name) = row.split_once('\t').unwrap();
        let words = error_string(code.parse().unwrap());
        assert_ne!(words, error_string(12345), "{name}");
        // Some HIP runtimes give the name again in place of a description.
        assert!(
            words.contains(' ') && !words.contains(name),
            "{name}: {words}"
        );
    }
}

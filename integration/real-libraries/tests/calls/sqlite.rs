//! SQLite 3.40, whose extended codes hold a primary code in their low byte.

use std::ffi::{CStr, CString, c_char, c_void};
use std::{fs, ptr::null_mut};

use retcode::{Error, Kind, Status, catalog::Sqlite};

use crate::{assert_fails, static_text};

type Handle = *mut c_void;

#[link(name = "sqlite3")]
unsafe extern "C" {
    safe fn sqlite3_errstr(code: i32) -> *const c_char;
    fn sqlite3_open(path: *const c_char, database: &mut Handle) -> Status<Sqlite>;
    fn sqlite3_close(database: Handle) -> Status<Sqlite>;
    fn sqlite3_extended_result_codes(database: Handle, on: i32) -> Status<Sqlite>;
    fn sqlite3_prepare_v2(
        database: Handle,
        sql: *const c_char,
        length: i32,
        statement: &mut Handle,
        rest: *mut *const c_char,
    ) -> Status<Sqlite>;
    fn sqlite3_step(statement: Handle) -> Status<Sqlite>;
    fn sqlite3_column_int(statement: Handle, column: i32) -> i32;
    fn sqlite3_finalize(statement: Handle) -> i32;
}

struct Database(Handle);

impl Database {
    fn open(path: &CStr) -> Self {
        let mut handle = null_mut();
        // SAFETY: the path ends in a NUL.
        unsafe { sqlite3_open(path.as_ptr(), &mut handle) }
            .check()
            .unwrap();
        Self(handle)
    }

    fn use_extended_codes(&self) {
        // SAFETY: the handle is open.
        unsafe { sqlite3_extended_result_codes(self.0, 1) }
            .check()
            .unwrap();
    }

    /// Runs one statement, and gives the first column of each row.
    fn run(&self, sql: &CStr) -> Result<Vec<i32>, Error<Sqlite>> {
        let (mut statement, mut rows) = (null_mut(), Vec::new());
        // SAFETY: the handle is open, the text ends in a NUL, a column is read only after
        // `SQLITE_ROW`, and the statement is not used after it is finalized.
        unsafe {
            sqlite3_prepare_v2(self.0, sql.as_ptr(), -1, &mut statement, null_mut()).check()?;
            let outcome = loop {
                match sqlite3_step(statement).accept(&[Sqlite::SQLITE_ROW, Sqlite::SQLITE_DONE]) {
                    Ok(Some(Sqlite::SQLITE_ROW)) => rows.push(sqlite3_column_int(statement, 0)),
                    end => break end,
                }
            };
            // It only repeats the code of the last step.
            sqlite3_finalize(statement);
            assert_eq!(outcome?, Some(Sqlite::SQLITE_DONE));
        }
        Ok(rows)
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        // SAFETY: the handle is open, and has no statement left.
        unsafe { sqlite3_close(self.0) }.check().unwrap();
    }
}

fn with_three_rows(path: &CStr) -> Database {
    let database = Database::open(path);
    database.run(c"CREATE TABLE t (n UNIQUE)").unwrap();
    database.run(c"INSERT INTO t VALUES (3), (1), (2)").unwrap();
    database
}

#[test]
fn a_duplicate_is_a_constraint_with_extended_codes_on_or_off() {
    let database = with_three_rows(c":memory:");
    let primary = database.run(c"INSERT INTO t VALUES (1)");
    database.use_extended_codes();
    let extended = database.run(c"INSERT INTO t VALUES (1)");

    let [primary, extended] = [primary, extended].map(Result::unwrap_err);
    assert_eq!(primary.to_string(), "SQLITE_CONSTRAINT (sqlite:19)");
    assert_eq!(
        extended.to_string(),
        "SQLITE_CONSTRAINT_UNIQUE (sqlite:2067)"
    );
    assert_eq!(extended.kind(), Kind::AlreadyExists);

    let is = |wanted| [primary, extended].map(|error| error.is(wanted));
    assert_eq!(is(Sqlite::SQLITE_CONSTRAINT), [true, true]);
    assert_eq!(is(Sqlite::SQLITE_CONSTRAINT_UNIQUE), [false, true]);
    assert_eq!(is(Sqlite::SQLITE_CONSTRAINT_NOTNULL), [false, false]);
    // 19 has every bit of `SQLITE_ERROR`, which is 1.
    assert_eq!(is(Sqlite::SQLITE_ERROR), [false, false]);
}

#[test]
fn a_step_loop_tells_a_row_from_the_end_and_from_a_failure() {
    let database = with_three_rows(c":memory:");
    assert_eq!(
        database.run(c"SELECT n FROM t ORDER BY n"),
        Ok(vec![1, 2, 3])
    );
    assert_eq!(database.run(c"SELECT n FROM t WHERE n > 3"), Ok(vec![]));
    // The second row overflows.
    let result = database.run(c"SELECT abs(-9223372036854775806 - n) FROM t ORDER BY n");
    assert_eq!(result, Err(Sqlite::SQLITE_ERROR));
}

#[test]
fn a_locked_database_is_busy_and_not_pending() {
    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/locked.sqlite");
    fs::write(path, "").unwrap();
    let path = CString::new(path).unwrap();
    let (writer, reader) = (with_three_rows(&path), Database::open(&path));

    writer.run(c"BEGIN EXCLUSIVE").unwrap();
    let result = reader.run(c"SELECT count(*) FROM t");
    assert!(Status::from(result.clone().unwrap_err()).poll().is_ready());
    assert_fails(result, 5, "SQLITE_BUSY", Kind::Busy);

    writer.run(c"COMMIT").unwrap();
    assert_eq!(reader.run(c"SELECT count(*) FROM t"), Ok(vec![3]));
}

#[test]
fn every_code_that_sqlite3_errstr_knows_has_the_same_primary_code() {
    // SAFETY: SQLite returns string literals.
    let errstr =
        |error: Error<Sqlite>| unsafe { static_text(sqlite3_errstr(error.code())) }.unwrap();
    let mut only_ours = Vec::new();
    for error in (1..=0xffff).filter_map(Error::<Sqlite>::new) {
        // SQLite takes every code with a low byte of zero for `SQLITE_OK`.
        if ["unknown error", "not an error"].contains(&errstr(error)) {
            only_ours.extend(error.name());
        } else if error != Sqlite::SQLITE_ABORT_ROLLBACK {
            // Apart from that one, SQLite gives an extended code the text of its primary code.
            let [primary] = Vec::from_iter(error.parts())[..] else {
                panic!("{error} does not have one part");
            };
            assert_eq!(errstr(primary), errstr(error), "{error}");
            if error.name().is_none() {
                // Unknown bits on top of a warning may mean anything, so that code is a failure too.
                let expected = Some(primary.kind()).filter(|kind| kind.is_failure());
                assert_eq!(error.kind(), expected.unwrap_or(Kind::Unlisted), "{error}");
            }
            assert!(
                error.to_string().starts_with(primary.name().unwrap()),
                "{error}"
            );
        }
    }
    // SQLite has no text of its own for these.
    assert_eq!(
        only_ours,
        [
            "SQLITE_INTERNAL",
            "SQLITE_EMPTY",
            "SQLITE_NOLFS",
            "SQLITE_FORMAT",
            "SQLITE_OK_LOAD_PERMANENTLY",
            "SQLITE_OK_SYMLINK"
        ]
    );
}

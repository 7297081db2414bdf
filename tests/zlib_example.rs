//! `examples/zlib.rs`, run as its user runs it. The streams are built by hand from RFC 1950 to 1952.

use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::{fs, sync::LazyLock};

/// Built here, because `cargo test --test zlib_example` would leave it missing or stale.
static EXAMPLE: LazyLock<PathBuf> = LazyLock::new(|| {
    let built = Command::new(env!("CARGO"))
        .args(["build", "--example=zlib", "--message-format=json"])
        .output()
        .unwrap();
    assert!(
        built.status.success(),
        "{}",
        String::from_utf8_lossy(&built.stderr)
    );
    serde_json::Deserializer::from_slice(&built.stdout)
        .into_iter::<serde_json::Value>()
        .find_map(|message| message.unwrap()["executable"].as_str().map(PathBuf::from))
        .unwrap()
});

/// "hello" in one stored block.
const BLOCK: &[u8] = b"\x01\x05\x00\xfa\xffhello";

fn zlib() -> Vec<u8> {
    [b"\x78\x01", BLOCK, b"\x06\x2c\x02\x15"].concat()
}

fn gzip() -> Vec<u8> {
    [
        b"\x1f\x8b\x08\0\0\0\0\0\0\x03",
        BLOCK,
        b"\x86\xa6\x10\x36\x05\0\0\0",
    ]
    .concat()
}

/// The exit status and the lines printed, less the example's own file and line.
fn summary(output: Output) -> (i32, Vec<String>) {
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    let without_location = |line: &str| match line.split_once(" at examples") {
        Some((error, rest)) => format!("{error}: {}", rest.split_once(": ").unwrap().1),
        None => line.to_owned(),
    };
    let text = String::from_utf8(output.stdout).unwrap();
    (
        output.status.code().unwrap(),
        text.lines().map(without_location).collect(),
    )
}

fn folder() -> &'static Path {
    Path::new(env!("CARGO_TARGET_TMPDIR"))
}

fn run(files: &[&str]) -> (i32, Vec<String>) {
    summary(
        Command::new(&*EXAMPLE)
            .current_dir(folder())
            .args(files)
            .output()
            .unwrap(),
    )
}

#[track_caller]
fn assert_outcome(file: &str, bytes: &[u8], exit: i32, outcome: &str) {
    fs::write(folder().join(file), bytes).unwrap();
    let (status, lines) = run(&[file]);
    assert_eq!(
        (status, &lines[0]),
        (exit, &format!("{file}: inflate: {outcome}"))
    );
}

#[test]
fn with_no_file_it_shows_three_outcomes() {
    let (status, lines) = run(&[]);
    assert_eq!(
        lines,
        [
            "good: inflate: Z_STREAM_END (zlib:1): stream end, after 2100 bytes",
            "cut off: inflate: Z_BUF_ERROR (zlib:-5): buffer error",
            "  meaning: zlib cannot go on: the input has ended, or the output has no room",
            "damaged: inflate: Z_DATA_ERROR (zlib:-3): incorrect data check",
            "  meaning: the input is damaged, or is not compressed data",
        ]
    );
    assert_eq!(status, 0);
}

#[test]
fn a_good_file_is_read_to_its_last_member() {
    let ended = |len| format!("Z_STREAM_END (zlib:1): stream end, after {len} bytes");
    assert_outcome("one.zz", &zlib(), 0, &ended(5));
    assert_outcome("größe 1.gz", &gzip(), 0, &ended(5));
    assert_outcome("nothing.zz", b"\x78\x9c\x03\0\0\0\0\x01", 0, &ended(0));
    // Most of these members end inside the read buffer, and the 2048th right at its edge.
    assert_outcome("many.gz", &gzip().repeat(3000), 0, &ended(15_000));
}

#[test]
fn a_file_that_ends_early_fails() {
    let cut_off = "Z_BUF_ERROR (zlib:-5): buffer error";
    let two = gzip().repeat(2);
    assert_outcome("empty.gz", b"", 1, cut_off);
    assert_outcome("half.gz", &two[..14], 1, cut_off);
    assert_outcome("last-byte.gz", &two[..two.len() - 1], 1, cut_off);
}

#[test]
fn a_bad_file_fails_with_the_message_of_zlib() {
    let bad = |message| format!("Z_DATA_ERROR (zlib:-3): {message}");
    let mut damaged = gzip();
    damaged[16] ^= 1;
    assert_outcome("damaged.gz", &damaged, 1, &bad("incorrect data check"));
    assert_outcome(
        "plain.txt",
        b"plain text\n",
        1,
        &bad("incorrect header check"),
    );
    let trailing = [gzip(), b"junk".into()].concat();
    assert_outcome("trailing.gz", &trailing, 1, &bad("incorrect header check"));
    let preset = b"\x78\x20\0\0\0\x01";
    assert_outcome(
        "preset.zz",
        preset,
        1,
        "Z_NEED_DICT (zlib:2): need dictionary",
    );
}

#[test]
fn a_file_that_cannot_be_read_fails_and_the_rest_are_still_tested() {
    fs::write(folder().join("after.gz"), gzip()).unwrap();
    let (status, lines) = run(&["missing.gz", ".", "after.gz"]);
    let unreadable = |file| format!("{file}: {}", fs::read(folder().join(file)).unwrap_err());
    assert_eq!(lines[..2], ["missing.gz", "."].map(unreadable));
    assert!(lines[2].starts_with("after.gz: inflate: Z_STREAM_END"));
    assert_eq!(status, 1);
}

#[cfg(target_os = "linux")]
#[test]
fn a_stream_larger_than_its_memory_is_read() {
    use std::{io::Write, process::Stdio};

    const BLOCKS: u32 = 1024;
    const LEN: u32 = BLOCKS * 0xffff;

    let mut example = Command::new("sh")
        .args(["-c", r#"ulimit -v 32768 && exec "$0" /dev/stdin"#])
        .arg(&*EXAMPLE)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut pipe = example.stdin.take().unwrap();
    let zeros = [&b"\0\xff\xff\0\0"[..], &[0; 0xffff]].concat();
    let adler32 = (LEN % 65521) << 16 | 1;
    pipe.write_all(b"\x78\x01").unwrap();
    (0..BLOCKS).for_each(|_| pipe.write_all(&zeros).unwrap());
    pipe.write_all(b"\x01\0\0\xff\xff").unwrap();
    pipe.write_all(&adler32.to_be_bytes()).unwrap();
    drop(pipe);

    let (status, lines) = summary(example.wait_with_output().unwrap());
    assert!(
        lines[0].ends_with(&format!("after {LEN} bytes")),
        "{lines:?}"
    );
    assert_eq!(status, 0);
}

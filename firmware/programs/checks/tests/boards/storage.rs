//! The littlefs driver. The program itself compares each code with the constants of `lfs.h`.

use std::sync::LazyLock;

use crate::build::Build;
use crate::expected::without_location;
use crate::image::Image;

/// What the program prints on each board.
static OUTPUTS: LazyLock<Vec<Output>> = LazyLock::new(|| {
    let build = Build::new("storage-failures", &[]);
    let images = build.images("storage-failures").into_iter();
    let output = |image: &Image| {
        let text = image.output(0);
        let (outcomes, sweeps) = text.split_once("\n\n").unwrap();
        Output {
            image: image.to_string(),
            outcomes: outcomes.lines().map(without_location).collect(),
            sweeps: sweeps.lines().map(Sweep::parse).collect(),
        }
    };
    images.map(output).collect()
});

struct Output {
    image: String,
    outcomes: Vec<String>,
    sweeps: Vec<Sweep>,
}

impl Output {
    fn sweep(&self, name: &str, operation: &str) -> &Sweep {
        let wanted = |sweep: &&Sweep| sweep.error.starts_with(name) && sweep.operation == operation;
        self.sweeps.iter().find(wanted).unwrap()
    }
}

/// What came of failing one operation of the flash at each position of an append.
#[derive(Debug)]
struct Sweep {
    error: String,
    operation: String,
    positions: u32,
    /// At how many positions littlefs reported success.
    hidden: u32,
    /// At how many positions the file lost data.
    lost: u32,
}

impl Sweep {
    fn parse(line: &str) -> Self {
        let fields: Vec<_> = line.split('|').collect();
        let [error, operation, positions, hidden, lost] = fields.try_into().unwrap();
        Self {
            error: error.to_owned(),
            operation: operation.to_owned(),
            positions: positions.parse().unwrap(),
            hidden: hidden.parse().unwrap(),
            lost: lost.parse().unwrap(),
        }
    }
}

const OUTCOMES: [&str; 11] = [
    "lfs_mount: LFS_ERR_CORRUPT (littlefs:-84) at _",
    r#"lfs_file_opencfg: LFS_ERR_NOENT (littlefs:-2) at _: "/settings""#,
    r#"lfs_remove: LFS_ERR_NOENT (littlefs:-2) at _: "/a/path/too/long/for/th..."#,
    r#"lfs_mkdir: LFS_ERR_EXIST (littlefs:-17) at _: "/logs""#,
    "wrote 8 bytes, read 8, then 0",
    r#"lfs_file_write: LFS_ERR_NOSPC (littlefs:-28) at _: "/logs/all""#,
    "lfs_mount: unlisted code (littlefs:-1234) at _",
    r#"lfs_file_sync: LFS_ERR_IO (littlefs:-5) at _: "/settings""#,
    "  from HAL_TIMEOUT (stm32-hal:0x3)",
    r#"lfs_file_close: LFS_ERR_INVAL (littlefs:-22) at _: "/settings""#,
    "  from ARM_DRIVER_ERROR_PARAMETER (cmsis-driver:-5)",
];

#[test]
fn the_driver_reports_each_outcome() {
    for output in &*OUTPUTS {
        assert_eq!(output.outcomes, OUTCOMES, "{}", output.image);
    }
}

#[test]
fn a_translated_error_of_any_kind_fails_the_call_and_loses_no_data() {
    for Output { image, sweeps, .. } in &*OUTPUTS {
        let translated = sweeps.iter().filter(|sweep| sweep.error.contains("(hal:"));
        // Every kind but `Success`, for each of the three operations.
        assert_eq!(translated.clone().count(), 24 * 3, "{image}");
        for sweep in translated {
            assert_ne!(sweep.positions, 0, "{image}: {sweep:?}");
            assert_eq!((sweep.hidden, sweep.lost), (0, 0), "{image}: {sweep:?}");
        }
    }
}

/// This is why `translate` avoids these codes, and it shows that the sweep can see a loss.
#[test]
fn a_read_that_returns_noent_or_corrupt_loses_data() {
    for output in &*OUTPUTS {
        for name in ["LFS_ERR_NOENT", "LFS_ERR_CORRUPT"] {
            let sweep = output.sweep(name, "Read");
            assert_ne!(sweep.lost, 0, "{}: {sweep:?}", output.image);
        }
    }
}

#[test]
fn littlefs_works_around_a_block_that_the_driver_calls_bad() {
    for output in &*OUTPUTS {
        for operation in ["Program", "Erase"] {
            let sweep = output.sweep("LFS_ERR_CORRUPT", operation);
            let harm = (sweep.hidden, sweep.lost);
            assert_eq!(harm, (sweep.positions, 0), "{}: {sweep:?}", output.image);
        }
    }
}

//! The littlefs driver. The program itself holds each code against the constants of `lfs.h`.

use crate::build::Build;
use crate::expected::without_location;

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
    for image in Build::new("storage", &[]).images("storage") {
        let lines: Vec<_> = image.output(0).lines().map(without_location).collect();
        assert_eq!(lines, OUTCOMES, "{image}");
    }
}

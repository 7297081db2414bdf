//! Builds one program for Cortex-M, and reads its size.

use std::path::Path;

use anyhow::{Context, Result};
use object::{Object, ObjectSection, SectionFlags, elf::SHF_ALLOC, elf::SHF_WRITE};
use xshell::{Shell, cmd};

use crate::{scratch, tables};

#[derive(Clone, Copy)]
pub struct Build {
    /// `thumbv6m-none-eabi` or `thumbv7em-none-eabihf`.
    pub target: &'static str,
    /// The `opt-level`, which is also the name of the profile.
    pub level: &'static str,
    pub table: &'static str,
    pub no_text: bool,
    /// Whether all of retcode's catalog is compiled as well.
    pub catalog: bool,
}

#[derive(Default)]
pub struct Image {
    /// All that is written to flash.
    pub flash: Vec<u8>,
    pub static_ram: u64,
}

impl Build {
    pub fn rust(self, sh: &Shell, contender: &str, work: &str) -> Result<Image> {
        let Self {
            target,
            level,
            table,
            no_text,
            catalog,
        } = self;
        let (flags, folder) = if no_text {
            ("--cfg=retcode_no_text", "no-text")
        } else {
            ("", "text")
        };
        let folder = scratch(folder)?;
        let choice = [("contender", contender), ("table", table), ("work", work)]
            .map(|(key, value)| format!("--cfg={key}=\"{value}\""));
        cmd!(
            sh,
            "cargo rustc -q --locked -p contenders --bin firmware --features firmware"
        )
        .args(["--target", target, "--profile", level, "--target-dir"])
        .arg(&folder)
        .args(catalog.then_some("--features=retcode/catalog"))
        .arg("--")
        .args(choice)
        .env("CARGO_ENCODED_RUSTFLAGS", flags)
        .quiet()
        .run()?;
        Image::read(sh, &folder.join(target).join(level).join("firmware"))
    }

    pub fn c(self, sh: &Shell, compiler: &str, work: &str) -> Result<Image> {
        let Self {
            target,
            level,
            table,
            ..
        } = self;
        let cpu = if target.starts_with("thumbv6m") {
            "cortex-m0"
        } else {
            "cortex-m4"
        };
        let cross = (compiler == "clang").then_some("--target=arm-none-eabi");
        let rows: String = tables::rows(table)
            .iter()
            .map(|row| format!("ROW({}, {})", row.code, row.name))
            .collect();
        let folder = sh.create_dir(scratch("c")?)?;
        let (object, elf) = (folder.join("switch.o"), folder.join("switch"));
        cmd!(
            sh,
            "{compiler} {cross...} -mcpu={cpu} -mthumb -O{level} -Wall -Wextra -Werror"
        )
        .args([format!("-DWORK_{work}"), format!("-DROWS={rows}")])
        .args([
            "-fshort-enums",
            "-ffreestanding",
            "-c",
            "contenders/switch.c",
            "-o",
        ])
        .arg(&object)
        .quiet()
        .run()?;
        cmd!(
            sh,
            "arm-none-eabi-gcc -mcpu={cpu} -mthumb -nostdlib -T contenders/link.x"
        )
        .args([
            &object,
            Path::new("-Wl,--gc-sections,-z,noexecstack"),
            Path::new("-lgcc"),
            Path::new("-o"),
            &elf,
        ])
        .quiet()
        .run()?;
        Image::read(sh, &elf)
    }
}

impl Image {
    fn read(sh: &Shell, path: &Path) -> Result<Self> {
        let bytes = sh.read_binary_file(path)?;
        let mut image = Self::default();
        for section in object::File::parse(&*bytes)
            .context("not an ELF file")?
            .sections()
        {
            let has = |flag: u32| matches!(section.flags(), SectionFlags::Elf { sh_flags } if sh_flags & u64::from(flag) != 0);
            if has(SHF_ALLOC) {
                image.flash.extend(section.data()?);
            }
            if has(SHF_ALLOC) && has(SHF_WRITE) {
                image.static_ram += section.size();
            }
        }
        Ok(image)
    }

    pub fn holds(&self, text: &str) -> bool {
        self.flash
            .windows(text.len())
            .any(|window| window == text.as_bytes())
    }
}

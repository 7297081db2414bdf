//! The domains that the catalog must have, each with its vendor's table.

use std::{fs, path::Path};

use retcode::catalog::*;
use retcode::{Domain, Notation, Success, Table};

/// What is expected of a domain, and the domain itself with its type erased.
pub struct Expected {
    pub name: &'static str,
    /// The name of its file in `vendor/`, and of the feature that turns it on.
    pub file: &'static str,
    pub success: Success,
    /// Every name and alias with its code, in the vendor's order.
    pub names: Vec<(i32, String)>,
    /// What the vendor's names start with, and variants leave out.
    pub prefix: &'static str,
    pub notation: Notation,
    pub table: &'static Table,
    pub parse: fn(&str) -> Option<i32>,
    pub survives: fn(&Expected, i32),
}

pub fn all() -> Vec<Expected> {
    vec![
        domain::<Canonical>("canonical", "GRPC"),
        domain::<CmsisDriver>("cmsis-driver", "ARM_DRIVER").counting(),
        domain::<CmsisRtos2>("cmsis-rtos2", "os"),
        domain::<CuBlas>("cublas", "CUBLAS"),
        domain::<CudaDriver>("cuda-driver", "CUDA"),
        domain::<CudaRuntime>("cuda-runtime", "cuda"),
        domain::<CuDnn>("cudnn", "CUDNN"),
        domain::<CuSparse>("cusparse", "CUSPARSE"),
        domain::<LinuxErrno>("errno-linux", ""),
        domain::<LinuxKernel>("errno-linux", "").negated("linux-kernel"),
        domain::<ZephyrErrno>("errno-zephyr", ""),
        domain::<Zephyr>("errno-zephyr", "").negated("zephyr"),
        domain::<EspIdf>("esp-idf", "ESP").hex(),
        domain::<FatFs>("fatfs", "FR"),
        domain::<Hip>("hip", "hip"),
        domain::<LevelZero>("level-zero", "ZE_RESULT").hex(),
        domain::<Littlefs>("littlefs", "LFS").counting(),
        domain::<Lwip>("lwip", ""),
        domain::<Nccl>("nccl", "nccl"),
        domain::<Nrf>("nrf", "NRF"),
        domain::<Nvrtc>("nvrtc", "NVRTC"),
        domain::<OpenCl>("opencl", "CL"),
        domain::<PicoSdk>("pico-sdk", "PICO").counting(),
        domain::<PsaCrypto>("psa-crypto", "PSA"),
        domain::<RocBlas>("rocblas", "rocblas"),
        domain::<RocSparse>("rocsparse", "rocsparse"),
        domain::<Stm32Hal>("stm32-hal", "HAL").hex(),
        domain::<Vulkan>("vulkan", "VK"),
    ]
}

fn domain<D: Domain>(file: &'static str, prefix: &'static str) -> Expected {
    let text = fs::read_to_string(vendor_dir().join(file).with_extension("tsv")).unwrap();
    let fields = text
        .lines()
        .skip(1)
        .map(|line| line.split_once('\t').unwrap());
    Expected {
        name: file,
        file,
        success: Success::Exactly(0),
        names: fields
            .map(|(code, name)| (code.parse().unwrap(), name.into()))
            .collect(),
        prefix,
        notation: Notation::Decimal,
        table: D::table(),
        parse: |text| text.parse().ok().map(retcode::Status::<D>::code),
        survives: super::codes::survives::<D>,
    }
}

pub fn vendor_dir() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/vendor"))
}

impl Expected {
    fn counting(mut self) -> Self {
        self.success = Success::AtLeast(0);
        self
    }

    fn negated(mut self, name: &'static str) -> Self {
        self.name = name;
        self.names.iter_mut().for_each(|(code, _)| *code = -*code);
        self.counting()
    }

    fn hex(mut self) -> Self {
        self.notation = Notation::Hex;
        self
    }

    /// The names of `code`: the vendor's first, and then its aliases.
    pub fn names_of(&self, code: i32) -> impl Iterator<Item = &str> {
        let named = self.names.iter().filter(move |(listed, _)| *listed == code);
        named.map(|(_, name)| name.as_str())
    }

    pub fn is_success(&self, code: i32) -> bool {
        code == 0 || (code > 0 && self.success == Success::AtLeast(0))
    }
}

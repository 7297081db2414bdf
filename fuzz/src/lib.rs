//! What the fuzz targets share: every domain, each with a plain [`Model`] of the right answers.

mod declared;
mod model;

use std::sync::LazyLock;

use retcode::catalog::{self, *};
use retcode::{Counting, Domain};

use declared::{Ends, FromOne, OnlyMax, OnlyOne};
pub use model::{Integer, Model};

/// A test that any domain must pass.
pub trait Check {
    /// Panics where `D` and its model disagree.
    fn run<D: Domain>(&self, model: &Model);

    /// Follows `run` for a domain whose calls return counts.
    fn run_counting<D: Counting>(&self, _: &Model) {}
}

macro_rules! vendor {
    ($table:literal) => {
        include_str!(concat!("../../tests/vendor/", $table, ".tsv"))
    };
}

macro_rules! domains {
    (
        exact { $($Exact:ident: $success:expr, $exact_rows:expr;)+ }
        counting { $($Counting:ident: $lowest:expr, $counting_rows:expr;)+ }
    ) => {
        static MODELS: LazyLock<Vec<Model>> = LazyLock::new(|| {
            let models = vec![
                $(Model::new::<$Exact>($success..=$success, $exact_rows),)+
                $(Model::new::<$Counting>($lowest..=i32::MAX, $counting_rows),)+
            ];
            for table in catalog::tables() {
                let covered = models.iter().any(|model| model.name == table.name());
                assert!(covered, "add the domain {} to fuzz/src/lib.rs", table.name());
            }
            models
        });

        /// Runs `check` on the domain that `choice` picks.
        pub fn on_domain<C: Check>(choice: u8, check: &C) {
            let runs: &[fn(&C, &Model)] = &[
                $(C::run::<$Exact>,)+
                $(|check, model| {
                    check.run::<$Counting>(model);
                    check.run_counting::<$Counting>(model);
                },)+
            ];
            let index = usize::from(choice) % runs.len();
            runs[index](check, &MODELS[index]);
        }
    };
}

// Each line gives a domain's success code, or its lowest count, and the rows that it should have.
domains! {
    exact {
        Canonical: 0, vendor!("canonical");
        CmsisRtos2: 0, vendor!("cmsis-rtos2");
        CuBlas: 0, vendor!("cublas");
        CudaDriver: 0, vendor!("cuda-driver");
        CudaRuntime: 0, vendor!("cuda-runtime");
        CuDnn: 0, vendor!("cudnn");
        CuSparse: 0, vendor!("cusparse");
        EspIdf: 0, vendor!("esp-idf");
        FatFs: 0, vendor!("fatfs");
        Hip: 0, vendor!("hip");
        LevelZero: 0, vendor!("level-zero");
        LinuxErrno: 0, vendor!("errno-linux");
        Lwip: 0, vendor!("lwip");
        Nccl: 0, vendor!("nccl");
        Nrf: 0, vendor!("nrf");
        Nvrtc: 0, vendor!("nvrtc");
        OpenCl: 0, vendor!("opencl");
        PsaCrypto: 0, vendor!("psa-crypto");
        RocBlas: 0, vendor!("rocblas");
        RocSparse: 0, vendor!("rocsparse");
        Stm32Hal: 0, vendor!("stm32-hal");
        Vulkan: 0, vendor!("vulkan");
        ZephyrErrno: 0, vendor!("errno-zephyr");
        Ends: 0, declared::ENDS;
        OnlyMax: i32::MAX, declared::ONLY_MAX;
        OnlyOne: 1, declared::ONLY_ONE;
    }
    counting {
        CmsisDriver: 0, vendor!("cmsis-driver");
        LinuxKernel: 0, &negated(vendor!("errno-linux"));
        Littlefs: 0, vendor!("littlefs");
        PicoSdk: 0, vendor!("pico-sdk");
        Zephyr: 0, &negated(vendor!("errno-zephyr"));
        FromOne: 1, declared::FROM_ONE;
    }
}

/// Puts a minus sign before every line but the first, which is the heading.
fn negated(table: &str) -> String {
    table.trim_end().replace('\n', "\n-")
}

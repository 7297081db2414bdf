//! Codes are classed as their vendors class them, and one condition has one kind everywhere.

use std::collections::HashMap;

use retcode::{Kind, Row, catalog};

/// Asserts that the rows which `has` picks are exactly the `expected` ones, in every domain.
fn assert_exactly(has: impl Fn(Kind) -> bool, expected: &[(&str, &[i32])]) {
    let mut expected: HashMap<_, _> = expected.iter().copied().collect();
    for table in catalog::tables() {
        let rows = table.rows().filter(|row| has(row.kind()));
        let mut found: Vec<_> = rows.map(|row| row.code()).collect();
        found.sort_by_key(|&code| (code.abs(), code));
        assert_eq!(
            found,
            expected.remove(table.name()).unwrap_or_default(),
            "{}",
            table.name()
        );
    }
    assert!(expected.is_empty(), "no such domains: {expected:?}");
}

#[test]
fn only_these_codes_are_pending() {
    assert_exactly(
        |kind| kind == Kind::Pending,
        &[
            ("cuda-driver", &[600]),
            ("cuda-runtime", &[600]),
            ("cudnn", &[1006]),
            ("curl", &[81]),
            ("errno-linux", &[11, 114, 115]),
            ("errno-newlib", &[11, 119, 120]),
            ("errno-zephyr", &[11, 119, 120]),
            ("esp-idf", &[268, 28678, 28679, 36865]),
            ("hip", &[600]),
            ("level-zero", &[1, 0x7800001e, 0x7ff00006]),
            ("linux-kernel", &[-11, -114, -115, -517, -529]),
            ("lwip", &[-5, -7]),
            ("mbedtls-2", &[-0x4b00, -0x6500, -0x6880, -0x6900, -0x7000]),
            (
                "mbedtls-3",
                &[
                    -0x4b00, -0x6500, -0x6880, -0x6900, -0x7000, -0x7b00, -0x7c00,
                ],
            ),
            ("nccl", &[7]),
            ("nimble", &[1]),
            ("openthread", &[9, 36]),
            ("openxr", &[1, 4, 1000291000, -1000469001]),
            ("psa-crypto", &[-248]),
            ("vulkan", &[1, 2, 4, 1000268000, 1000268001, 1000268002]),
            (
                "wolfssl",
                &[
                    -2, 2, -3, 3, -4, 4, -7, 7, -8, 8, -99, -108, -270, -323, -327, -408, -441,
                ],
            ),
            ("zephyr", &[-11, -119, -120]),
            ("zlib", &[-5]),
        ],
    );
}

#[test]
fn only_these_codes_are_warnings() {
    assert_exactly(
        |kind| kind == Kind::Warning,
        &[
            ("esp-idf", &[5633]),
            ("hsa", &[1, 44]),
            (
                "level-zero",
                &[0x70020001, 0x7800001b, 0x78000022, 0x78000023],
            ),
            ("nimble", &[14, 31]),
            ("nvrtc", &[13]),
            ("opencl", &[16605]),
            (
                "openxr",
                &[3, 7, 8, 9, 1000119020, 1000147000, 1000571003, 1000571004],
            ),
            ("rocblas", &[7, 9, 10, 12]),
            ("rocsparse", &[14]),
            ("sqlite", &[27, 28, 100, 101, 256, 283, 284, 512, 539, 795]),
            ("threadx", &[0x19]),
            (
                "vulkan",
                &[
                    3, 5, 1000001003, 1000268003, 1000297000, 1000482000, 1000483000,
                ],
            ),
            ("wolfssl", &[-202, -1028]),
            ("zlib", &[1]),
        ],
    );
}

#[test]
fn only_these_codes_are_fatal() {
    // What CUDA's headers say loses the context. 214, an ECC error, is not among them.
    let cuda = &[
        226, 700, 702, 710, 714, 715, 716, 717, 718, 719, 721, 810, 911,
    ];
    assert_exactly(
        |kind| kind == Kind::Fatal,
        &[
            ("cuda-driver", cuda),
            ("cuda-runtime", cuda),
            // Those of CUDA's that HIP has too. Its 911 is another condition.
            ("hip", &[700, 702, 710, 719]),
            // The vendor says that a device, surface, context, communicator, mutex or store is lost.
            ("errno-linux", &[131]),
            ("errno-newlib", &[141]),
            ("esp-idf", &[0x110b]),
            ("level-zero", &[0x70000001, 0x70000006]),
            ("linux-kernel", &[-131]),
            ("nccl", &[1, 2, 3, 5]),
            ("nvml", &[15, 16]),
            ("opencl", &[-1121]),
            ("openxr", &[-13, -17]),
            ("psa-crypto", &[-151]),
            ("vulkan", &[-4, -1000000000]),
            // A fault in a kernel, after which its queue takes no more work.
            ("hsa", &[41, 42, 43, 0x1016, 0x1026]),
            // The FIPS module as a whole refuses all further work.
            ("wolfssl", &[-128, -129, -203, -209]),
        ],
    );
}

fn rows(domain: &str) -> impl Iterator<Item = Row> {
    catalog::tables()
        .find(|table| table.name() == domain)
        .unwrap()
        .rows()
}

/// Asserts that rows with one `key` have one kind, and that at least `shared` keys were compared.
fn assert_alike(domains: &[&str], key: impl Fn(&Row) -> Option<String>, shared: usize) {
    let mut groups: HashMap<_, Vec<_>> = HashMap::new();
    for row in domains.iter().flat_map(|domain| rows(domain)) {
        if let Some(key) = key(&row) {
            groups
                .entry(key)
                .or_default()
                .push((row.name(), row.kind()));
        }
    }
    groups.retain(|_, group| group.len() > 1);
    for group in groups.values() {
        assert!(
            group.iter().all(|(_, kind)| *kind == group[0].1),
            "{group:?}"
        );
    }
    assert!(groups.len() >= shared, "{domains:?}: {}", groups.len());
}

fn by_variant(row: &Row) -> Option<String> {
    Some(row.variant_name().to_lowercase())
}

#[test]
fn an_errno_name_has_one_kind() {
    assert_alike(&["errno-linux", "linux-kernel"], by_variant, 131);
    assert_alike(&["errno-zephyr", "zephyr"], by_variant, 79);
    // Linux has no `ENOTSUP`.
    assert_alike(&["errno-linux", "errno-zephyr"], by_variant, 78);
    assert_alike(&["errno-linux", "errno-newlib"], by_variant, 118);
}

#[test]
fn littlefs_has_the_kinds_of_the_errno_values_that_it_borrows() {
    assert_alike(
        &["littlefs", "linux-kernel"],
        |row| Some(row.code().to_string()),
        14,
    );
}

#[test]
fn hip_and_both_cuda_apis_agree() {
    let by_code_but = |skipped: &'static [i32]| {
        move |row: &Row| (!skipped.contains(&row.code())).then(|| row.code().to_string())
    };
    assert_alike(&["cuda-driver", "cuda-runtime"], by_code_but(&[]), 103);
    // HIP gives these numbers to other conditions.
    assert_alike(
        &["hip", "cuda-runtime"],
        by_code_but(&[218, 911, 912, 916]),
        71,
    );
    assert_alike(&["hip", "cuda-driver", "cuda-runtime"], by_variant, 114);
}

#[test]
fn both_versions_of_mbed_tls_agree() {
    assert_alike(&["mbedtls-2", "mbedtls-3"], by_variant, 196);
}

#[test]
fn the_math_libraries_agree() {
    assert_alike(
        &[
            "cublas",
            "cusparse",
            "cudnn",
            "cufft",
            "curand",
            "cusolver",
            "rocblas",
            "rocsparse",
        ],
        by_variant,
        17,
    );
}

#[test]
fn one_condition_has_one_kind_under_any_name() {
    let conditions = [
        (
            Kind::InvalidArgument,
            "EINVAL CL_INVALID_VALUE CUDNN_STATUS_BAD_PARAM ERR_ARG osErrorParameter",
        ),
        (
            Kind::InvalidArgument,
            "CL_INVALID_BUFFER_SIZE ZE_RESULT_ERROR_UNSUPPORTED_SIZE \
             rocblas_status_invalid_size",
        ),
        (
            Kind::InvalidArgument,
            "PICO_ERROR_BAD_ALIGNMENT ZE_RESULT_ERROR_UNSUPPORTED_ALIGNMENT",
        ),
        (
            Kind::BufferTooSmall,
            "PSA_ERROR_BUFFER_TOO_SMALL VK_ERROR_NOT_ENOUGH_SPACE_KHR \
             ESP_ERR_NVS_INVALID_LENGTH",
        ),
        (
            Kind::InvalidState,
            "CUDA_ERROR_NOT_INITIALIZED ZE_RESULT_ERROR_UNINITIALIZED FR_NOT_ENABLED \
             ESP_ERR_WIFI_NOT_INIT",
        ),
        (
            Kind::InvalidState,
            "hipErrorStreamCaptureUnsupported ZE_RESULT_ERROR_GRAPH_CAPTURE_UNSUPPORTED",
        ),
        (
            Kind::NotFound,
            "ENOENT FR_NO_FILE cudaErrorFileNotFound PSA_ERROR_DOES_NOT_EXIST",
        ),
        (
            Kind::NotFound,
            "CL_INVALID_KERNEL_NAME ZE_RESULT_ERROR_INVALID_KERNEL_NAME \
             cudaErrorInvalidDeviceFunction",
        ),
        (
            Kind::NotFound,
            "CUDA_ERROR_NOT_FOUND cudaErrorInvalidSymbol ZE_RESULT_ERROR_INVALID_GLOBAL_NAME",
        ),
        (Kind::AlreadyExists, "EADDRINUSE ERR_USE"),
        (
            Kind::AlreadyExists,
            "CUDA_ERROR_ALREADY_ACQUIRED CL_D3D11_RESOURCE_ALREADY_ACQUIRED_KHR",
        ),
        (
            Kind::PermissionDenied,
            "EROFS FR_WRITE_PROTECTED ESP_ERR_FLASH_PROTECTED",
        ),
        (
            Kind::OutOfMemory,
            "ENOMEM ERR_MEM CUBLAS_STATUS_ALLOC_FAILED rocblas_status_memory_error \
             VK_ERROR_OUT_OF_HOST_MEMORY",
        ),
        (
            Kind::Exhausted,
            "ENOSPC PSA_ERROR_INSUFFICIENT_STORAGE ESP_ERR_NVS_NOT_ENOUGH_SPACE",
        ),
        (
            Kind::Exhausted,
            "CL_OUT_OF_RESOURCES cudaErrorLaunchOutOfResources NRF_ERROR_RESOURCES",
        ),
        (
            Kind::Unsupported,
            "ELIBACC CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED \
             ZE_RESULT_ERROR_DEPENDENCY_UNAVAILABLE",
        ),
        (
            Kind::NoDevice,
            "CL_PLATFORM_NOT_FOUND_KHR cudaErrorInsufficientDriver VK_ERROR_INCOMPATIBLE_DRIVER",
        ),
        (
            Kind::Busy,
            "EBUSY HAL_BUSY ARM_DRIVER_ERROR_BUSY NRF_ERROR_BUSY FR_LOCKED",
        ),
        (
            Kind::TimedOut,
            "ETIMEDOUT HAL_TIMEOUT osErrorTimeout GRPC_STATUS_DEADLINE_EXCEEDED ncclTimeout",
        ),
        (
            Kind::NoDevice,
            "ENODEV CL_DEVICE_NOT_FOUND hipErrorNoDevice",
        ),
        (
            Kind::Disconnected,
            "ENOTCONN ERR_CONN ESP_ERR_WIFI_NOT_CONNECT ESP_ERR_WIFI_NOT_ASSOC",
        ),
        (
            Kind::Io,
            "EIO FR_DISK_ERR ESP_ERR_FLASH_OP_FAIL PSA_ERROR_STORAGE_FAILURE",
        ),
        (
            Kind::Corrupt,
            "ENOEXEC CL_INVALID_BINARY CUDA_ERROR_INVALID_IMAGE \
             ZE_RESULT_ERROR_INVALID_NATIVE_BINARY",
        ),
        (
            Kind::Corrupt,
            "cudaErrorECCUncorrectable CL_ECC_UNRECOVERED_IMG EHWPOISON",
        ),
        (
            Kind::Compile,
            "CL_BUILD_PROGRAM_FAILURE NVRTC_ERROR_COMPILATION \
             ZE_RESULT_ERROR_MODULE_BUILD_FAILURE",
        ),
        (
            Kind::Io,
            "PSA_ERROR_INSUFFICIENT_ENTROPY MBEDTLS_ERR_ENTROPY_SOURCE_FAILED READ_RAN_E",
        ),
        (
            Kind::Busy,
            "osErrorResource PICO_ERROR_NO_DATA TX_QUEUE_EMPTY",
        ),
        (
            Kind::PermissionDenied,
            "MBEDTLS_ERR_X509_CERT_VERIFY_FAILED ASN_NO_SIGNER_E CURLE_PEER_FAILED_VERIFICATION",
        ),
        (
            Kind::Other,
            "ESP_FAIL HAL_ERROR VK_ERROR_UNKNOWN cudaErrorUnknown PICO_ERROR_GENERIC",
        ),
    ];
    let kinds: HashMap<_, _> = catalog::tables()
        .flat_map(|table| table.rows())
        .map(|row| (row.name(), row.kind()))
        .collect();
    for (kind, names) in conditions {
        for name in names.split(' ') {
            assert_eq!(kinds.get(name), Some(&kind), "{name}");
        }
    }
}

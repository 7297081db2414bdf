//! A machine with no drivers. The loaders look for them once, so this needs a process of its own.

use std::ptr::{null, null_mut};
use std::{env, fs, path::Path};

use real_libraries::{cl::clGetPlatformIDs, vk};
use retcode::{Kind, catalog::OpenCl, prelude::*};

#[test]
fn the_loaders_say_that_there_is_no_driver() {
    let empty = Path::new(env!("CARGO_TARGET_TMPDIR")).join("no-drivers");
    fs::create_dir_all(&empty).unwrap();
    // SAFETY: this is the only test of its process, so no other thread reads the environment.
    unsafe {
        env::set_var("OCL_ICD_VENDORS", &empty);
        env::set_var("VK_ICD_FILENAMES", empty.join("missing.json"));
    }

    let mut count = 7;
    // SAFETY: only the count is written.
    let status = OpenCl::status(unsafe { clGetPlatformIDs(0, null_mut(), &mut count) });
    assert_eq!(
        status.to_string(),
        "CL_PLATFORM_NOT_FOUND_KHR (opencl:-1001)"
    );
    assert_eq!((status.kind(), count), (Kind::NoDevice, 0));

    let info = vk::VkInstanceCreateInfo::new(&[], &[]);
    // SAFETY: `info` names no layer and no extension.
    let status = unsafe { vk::vkCreateInstance(&info, null(), &mut null_mut()) };
    assert_eq!(
        status.to_string(),
        "VK_ERROR_INCOMPATIBLE_DRIVER (vulkan:-9)"
    );
    assert_eq!(status.kind(), Kind::NoDevice);
}

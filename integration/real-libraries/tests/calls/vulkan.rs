//! Vulkan on lavapipe.

use std::ffi::c_char;
use std::ptr::{null, null_mut};
use std::task::Poll;

use real_libraries::vk::*;
use retcode::{Error, Kind, catalog::Vulkan};
use retcode_std::c_text;

use crate::assert_fails;

const UNKNOWN_EXTENSION: *const c_char = c"VK_ACME_no_such_extension".as_ptr();

#[derive(Debug)]
struct Instance(Handle);

impl Instance {
    fn new(info: &VkInstanceCreateInfo) -> Result<Self, Error<Vulkan>> {
        let mut instance = null_mut();
        // SAFETY: the tests put only C string literals in `info`.
        unsafe { vkCreateInstance(info, null(), &mut instance) }.check()?;
        Ok(Self(instance))
    }
}

impl Drop for Instance {
    fn drop(&mut self) {
        // SAFETY: any device of the instance is gone by now.
        unsafe { vkDestroyInstance(self.0, null()) };
    }
}

#[derive(Debug)]
struct Device {
    raw: Handle,
    _instance: Instance,
}

impl Device {
    fn new(extensions: &[*const c_char]) -> Result<Self, Error<Vulkan>> {
        let instance = Instance::new(&VkInstanceCreateInfo::new(&[], &[])).unwrap();
        let (mut physical, mut raw) = (null_mut(), null_mut());
        // SAFETY: there is room for the one device asked for, and the extensions are literals.
        unsafe {
            vkEnumeratePhysicalDevices(instance.0, &mut 1, &mut physical)
                .check()
                .unwrap();
            assert!(!physical.is_null(), "lavapipe has no device");
            vkCreateDevice(
                physical,
                &VkDeviceCreateInfo::new(extensions),
                null(),
                &mut raw,
            )
            .check()?;
        }
        Ok(Self {
            raw,
            _instance: instance,
        })
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: the tests wait for the work that they submit.
        unsafe { vkDestroyDevice(self.raw, null()) };
    }
}

fn unsignalled(kind: u32) -> SignalCreateInfo {
    SignalCreateInfo {
        sType: kind,
        pNext: null(),
        flags: 0,
    }
}

#[test]
fn an_incomplete_list_is_an_error_until_it_is_accepted() {
    let mut first = VkExtensionProperties {
        extensionName: [0; 256],
        specVersion: 0,
    };
    // SAFETY: there is room for the one entry that is asked for.
    let status = unsafe { vkEnumerateInstanceExtensionProperties(null(), &mut 1, &mut first) };

    assert_fails(status.check(), 5, "VK_INCOMPLETE", Kind::Warning);
    assert_eq!(
        status.accept(&[Vulkan::VK_INCOMPLETE]),
        Ok(Some(Vulkan::VK_INCOMPLETE))
    );
    assert!(c_text(first.extensionName).unwrap().starts_with("VK_"));
}

#[test]
fn a_fence_is_pending_and_times_out_until_it_is_signalled() -> Result<(), Error<Vulkan>> {
    let device = Device::new(&[])?;
    let (mut fence, mut queue) = (null_mut(), null_mut());
    // SAFETY: each handle is made before its use, and the fence is idle when it is destroyed.
    unsafe {
        vkCreateFence(
            device.raw,
            &unsignalled(FENCE_CREATE_INFO),
            null(),
            &mut fence,
        )
        .check()?;

        let status = vkGetFenceStatus(device.raw, fence);
        assert_fails(status.check(), 1, "VK_NOT_READY", Kind::Pending);
        assert_eq!(status.poll(), Poll::Pending);

        for nanoseconds in [0, 1_000_000] {
            let status = vkWaitForFences(device.raw, 1, &fence, 1, nanoseconds);
            assert_fails(status.check(), 2, "VK_TIMEOUT", Kind::Pending);
        }

        vkGetDeviceQueue(device.raw, 0, 0, &mut queue);
        vkQueueSubmit(queue, 0, null(), fence).check()?;
        vkWaitForFences(device.raw, 1, &fence, 1, 60_000_000_000).check()?;
        assert_eq!(
            vkGetFenceStatus(device.raw, fence).poll(),
            Poll::Ready(Ok(()))
        );
        vkDestroyFence(device.raw, fence, null());
    }
    Ok(())
}

#[test]
fn an_event_answers_with_two_codes_that_are_no_failures() -> Result<(), Error<Vulkan>> {
    let device = Device::new(&[])?;
    let mut event = null_mut();
    // SAFETY: the event is used only between its creation and its destruction.
    let (before, after) = unsafe {
        vkCreateEvent(
            device.raw,
            &unsignalled(EVENT_CREATE_INFO),
            null(),
            &mut event,
        )
        .check()?;
        let before = vkGetEventStatus(device.raw, event);
        vkSetEvent(device.raw, event).check()?;
        let after = vkGetEventStatus(device.raw, event);
        vkDestroyEvent(device.raw, event, null());
        (before, after)
    };
    assert_fails(before.check(), 4, "VK_EVENT_RESET", Kind::Pending);
    assert_fails(after.check(), 3, "VK_EVENT_SET", Kind::Warning);
    Ok(())
}

#[test]
fn a_missing_extension_is_named() {
    let name = "VK_ERROR_EXTENSION_NOT_PRESENT";
    let instance = Instance::new(&VkInstanceCreateInfo::new(&[], &[UNKNOWN_EXTENSION]));
    assert_fails(instance, -7, name, Kind::Unsupported);
    assert_fails(
        Device::new(&[UNKNOWN_EXTENSION]),
        -7,
        name,
        Kind::Unsupported,
    );
}

#[test]
fn a_missing_layer_is_named() {
    let layers = [c"VK_LAYER_ACME_no_such_layer".as_ptr()];
    let instance = Instance::new(&VkInstanceCreateInfo::new(&layers, &[]));
    assert_fails(
        instance,
        -6,
        "VK_ERROR_LAYER_NOT_PRESENT",
        Kind::Unsupported,
    );
}

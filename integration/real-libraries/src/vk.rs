//! From `vulkan/vulkan_core.h`. `VkResult` is 32 bits wide, so the functions return a `Status`.

use std::ffi::{c_char, c_void};
use std::{marker::PhantomData, ptr::null};

use retcode::{Status, catalog::Vulkan};

/// Any object. On a 64-bit target they are all pointers.
pub type Handle = *mut c_void;
pub type VkResult = Status<Vulkan>;

pub const INSTANCE_CREATE_INFO: u32 = 1;
pub const DEVICE_QUEUE_CREATE_INFO: u32 = 2;
pub const DEVICE_CREATE_INFO: u32 = 3;
pub const FENCE_CREATE_INFO: u32 = 8;
pub const EVENT_CREATE_INFO: u32 = 10;

/// `VkFenceCreateInfo` and `VkEventCreateInfo`, which have the same fields.
#[repr(C)]
pub struct SignalCreateInfo {
    pub sType: u32,
    pub pNext: *const c_void,
    pub flags: u32,
}

#[repr(C)]
pub struct VkInstanceCreateInfo<'a> {
    sType: u32,
    pNext: *const c_void,
    flags: u32,
    pApplicationInfo: *const c_void,
    layers: Names<'a>,
    extensions: Names<'a>,
}

impl<'a> VkInstanceCreateInfo<'a> {
    pub fn new(layers: &'a [*const c_char], extensions: &'a [*const c_char]) -> Self {
        Self {
            sType: INSTANCE_CREATE_INFO,
            pNext: null(),
            flags: 0,
            pApplicationInfo: null(),
            layers: Names::new(layers),
            extensions: Names::new(extensions),
        }
    }
}

#[repr(C)]
struct VkDeviceQueueCreateInfo {
    sType: u32,
    pNext: *const c_void,
    flags: u32,
    queueFamilyIndex: u32,
    queueCount: u32,
    pQueuePriorities: &'static f32,
}

#[repr(C)]
pub struct VkDeviceCreateInfo<'a> {
    sType: u32,
    pNext: *const c_void,
    flags: u32,
    queueCreateInfoCount: u32,
    pQueueCreateInfos: &'static VkDeviceQueueCreateInfo,
    layers: Names<'a>,
    extensions: Names<'a>,
    pEnabledFeatures: *const c_void,
}

impl<'a> VkDeviceCreateInfo<'a> {
    /// Asks for one queue of the first family.
    pub fn new(extensions: &'a [*const c_char]) -> Self {
        const QUEUE: VkDeviceQueueCreateInfo = VkDeviceQueueCreateInfo {
            sType: DEVICE_QUEUE_CREATE_INFO,
            pNext: null(),
            flags: 0,
            queueFamilyIndex: 0,
            queueCount: 1,
            pQueuePriorities: &1.0,
        };
        Self {
            sType: DEVICE_CREATE_INFO,
            pNext: null(),
            flags: 0,
            queueCreateInfoCount: 1,
            pQueueCreateInfos: &QUEUE,
            layers: Names::new(&[]),
            extensions: Names::new(extensions),
            pEnabledFeatures: null(),
        }
    }
}

/// The two fields that list layers or extensions.
#[repr(C)]
struct Names<'a>(u32, *const *const c_char, PhantomData<&'a ()>);

impl<'a> Names<'a> {
    fn new(names: &'a [*const c_char]) -> Self {
        Self(names.len() as u32, names.as_ptr(), PhantomData)
    }
}

#[repr(C)]
pub struct VkExtensionProperties {
    pub extensionName: [u8; 256],
    pub specVersion: u32,
}

#[link(name = "vulkan")]
unsafe extern "C" {
    pub fn vkEnumerateInstanceExtensionProperties(
        layer: *const c_char,
        count: &mut u32,
        properties: *mut VkExtensionProperties,
    ) -> VkResult;
    pub fn vkCreateInstance(
        info: &VkInstanceCreateInfo,
        allocator: *const c_void,
        instance: &mut Handle,
    ) -> VkResult;
    pub fn vkDestroyInstance(instance: Handle, allocator: *const c_void);
    pub fn vkEnumeratePhysicalDevices(
        instance: Handle,
        count: &mut u32,
        devices: *mut Handle,
    ) -> VkResult;
    pub fn vkCreateDevice(
        physical: Handle,
        info: &VkDeviceCreateInfo,
        allocator: *const c_void,
        device: &mut Handle,
    ) -> VkResult;
    pub fn vkDestroyDevice(device: Handle, allocator: *const c_void);
    pub fn vkGetDeviceQueue(device: Handle, family: u32, index: u32, queue: &mut Handle);
    pub fn vkQueueSubmit(
        queue: Handle,
        count: u32,
        submits: *const c_void,
        fence: Handle,
    ) -> VkResult;
    pub fn vkCreateFence(
        device: Handle,
        info: &SignalCreateInfo,
        allocator: *const c_void,
        fence: &mut Handle,
    ) -> VkResult;
    pub fn vkDestroyFence(device: Handle, fence: Handle, allocator: *const c_void);
    pub fn vkGetFenceStatus(device: Handle, fence: Handle) -> VkResult;
    pub fn vkWaitForFences(
        device: Handle,
        count: u32,
        fences: *const Handle,
        all: u32,
        nanoseconds: u64,
    ) -> VkResult;
    pub fn vkCreateEvent(
        device: Handle,
        info: &SignalCreateInfo,
        allocator: *const c_void,
        event: &mut Handle,
    ) -> VkResult;
    pub fn vkDestroyEvent(device: Handle, event: Handle, allocator: *const c_void);
    pub fn vkGetEventStatus(device: Handle, event: Handle) -> VkResult;
    pub fn vkSetEvent(device: Handle, event: Handle) -> VkResult;
}

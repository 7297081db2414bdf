//! A driver for a temperature sensor whose vendor supplies a C SDK.
//!
//! The driver declares the SDK's codes and returns them as faults. It does not choose how they are
//! logged or stored: that is up to the program.

#![no_std]

use core::ffi::c_void;
use core::slice;

use embedded_hal::i2c::{Error as _, I2c};
use retcode::{Fault, Status, prelude::*};

retcode::domain! {
    name: "acme-sensor",
    success: 0,

    /// The codes of `acme_sensor.h`.
    pub enum Acme {
        /// the call did what was asked
        Ok = 0 => ACME_OK: Success,
        /// the callback could not read from the bus
        Bus = -1 => ACME_E_BUS: Io,
        /// the reading was damaged on its way from the sensor
        Checksum = -2 => ACME_E_CHECKSUM: Corrupt,
    }
}

type ReadFn = unsafe extern "C" fn(*mut c_void, u8, *mut u8, usize) -> i8;

unsafe extern "C" {
    fn acme_measure(read: ReadFn, context: *mut c_void, celsius: *mut i8) -> i8;
}

const ADDRESS: u8 = 0x48;

/// The sensor, on any I2C bus.
pub struct Sensor<B> {
    bus: B,
    /// C can carry only an integer, so the bus's error waits here until the SDK returns.
    bus_error: Option<Fault>,
}

impl<B: I2c> Sensor<B> {
    pub const fn new(bus: B) -> Self {
        Self {
            bus,
            bus_error: None,
        }
    }

    /// Measures the temperature, in degrees Celsius.
    pub fn measure(&mut self) -> Result<i8, Fault> {
        let mut celsius = 0;
        // SAFETY: the SDK uses both pointers only during this call.
        let code = unsafe { acme_measure(Self::read, (&raw mut *self).cast(), &mut celsius) };
        self.bus_error.take().map_or(Ok(()), Err)?;
        Acme::check(code).here()?;
        Ok(celsius)
    }

    /// The callback through which the SDK reaches the bus.
    unsafe extern "C" fn read(context: *mut c_void, reg: u8, data: *mut u8, size: usize) -> i8 {
        // SAFETY: `context` is the sensor that `measure` passed, and the SDK passes `size` bytes
        // that it has initialised.
        let (sensor, data) = unsafe {
            let sensor = &mut *context.cast::<Self>();
            (sensor, slice::from_raw_parts_mut(data, size))
        };
        let result = sensor.bus.write_read(ADDRESS, &[reg], data);
        sensor.bus_error = result.map_err(|error| error.kind()).here().err();
        let result = sensor.bus_error.map_or(Ok(()), |_| Err(Acme::ACME_E_BUS));
        Status::from(result).code() as i8
    }
}

//! From `Inc/stm32h7xx_hal_i2c.h` of STMicroelectronics/stm32h7xx-hal-driver, commit c5e7052.

catalog_domain! {
    name: "stm32-i2c",
    success: 0,
    masks: [0x1, 0x2, 0x4, 0x8, 0x10, 0x20, 0x40, 0x80, 0x100, 0x200],
    notation: Hex,
    version: "c5e7052",

    /// The flags in an I2C handle's `ErrorCode` in ST's STM32 HAL, as `HAL_I2C_GetError` returns
    /// them (`uint32_t`). They are taken from the H7 family.
    ///
    /// - Several flags can be set at once. `==` is exact, so ask with `is`.
    /// - The functions themselves return the codes of the domain `stm32-hal`.
    /// - On the F1 and F4 families, 0x200 is `HAL_I2C_WRONG_START` instead: the start condition
    ///   never appeared on the bus. Their other flags are the same.
    /// - An absent device, or an EEPROM that is still writing, gives `HAL_I2C_ERROR_AF` in a
    ///   transfer. After `HAL_I2C_IsDeviceReady` the H7 has `HAL_I2C_ERROR_TIMEOUT` instead, and
    ///   the F4 has no flag.
    /// - A call can fail and set no flag, so never `check` the flags in place of the call's result.
    ///   Let them refine a failure:
    ///
    /// ```
    /// use retcode::{catalog::{Stm32Hal, Stm32I2c}, prelude::*, AnyError};
    ///
    /// fn check_i2c(status: u8, flags: impl FnOnce() -> u32) -> Result<(), AnyError> {
    ///     Stm32Hal::check(status).map_err(|failure| {
    ///         Stm32I2c::check(flags()).map_or_else(AnyError::from, |()| failure.into())
    ///     })
    /// }
    ///
    /// assert_eq!(check_i2c(1, || 0x4), Err(Stm32I2c::HAL_I2C_ERROR_AF.into()));
    /// assert_eq!(check_i2c(1, || 0), Err(Stm32Hal::HAL_ERROR.into()));
    /// ```
    #[non_exhaustive]
    pub enum Stm32I2c {
        /// no flag is set
        None = 0x000 => HAL_I2C_ERROR_NONE: Success,
        /// a start or stop condition appeared in the middle of a byte
        Berr = 0x001 => HAL_I2C_ERROR_BERR: Io,
        /// another master won the bus, or noise made it look so
        Arlo = 0x002 => HAL_I2C_ERROR_ARLO: Busy,
        /// the address or a byte was not acknowledged
        Af = 0x004 => HAL_I2C_ERROR_AF: Io,
        /// a byte was lost or repeated because the software did not keep up
        Ovr = 0x008 => HAL_I2C_ERROR_OVR: Io,
        /// the DMA controller failed during the transfer
        Dma = 0x010 => HAL_I2C_ERROR_DMA: Io,
        /// the bus or the peripheral did not move on in the time allowed
        Timeout = 0x020 => HAL_I2C_ERROR_TIMEOUT: TimedOut,
        /// the transfer ended with another number of bytes than was asked for
        Size = 0x040 => HAL_I2C_ERROR_SIZE: Io,
        /// the handle has no DMA channel linked to it
        DmaParam = 0x080 => HAL_I2C_ERROR_DMA_PARAM: InvalidState,
        /// a callback could not be registered: it is null, unknown, or set too late
        InvalidCallback = 0x100 => HAL_I2C_ERROR_INVALID_CALLBACK: InvalidArgument,
        /// the buffer is null or its length is 0
        InvalidParam = 0x200 => HAL_I2C_ERROR_INVALID_PARAM: InvalidArgument,
    }
}

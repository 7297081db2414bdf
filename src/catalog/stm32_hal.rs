//! From `Inc/stm32f4xx_hal_def.h` of STMicroelectronics/stm32f4xx-hal-driver, commit 61d7164.

catalog_domain! {
    name: "stm32-hal",
    success: 0,
    notation: Hex,
    version: "61d7164",

    /// Status codes of ST's STM32 HAL (`HAL_StatusTypeDef`), taken from the F4 family.
    ///
    /// - The C type is one byte wide under `arm-none-eabi-gcc`. Declare such a function as
    ///   returning `u8`, not [`Status`](crate::Status).
    /// - `HAL_BUSY` is a failure: the request was refused, not queued.
    /// - The detail is in the handle's `ErrorCode`, a set of bits that differs by peripheral. Many
    ///   I2C timeouts show only there, and come back as `HAL_ERROR` or `HAL_BUSY`. A call can
    ///   fail and set no bit, so keep this error where `ErrorCode` is 0.
    #[non_exhaustive]
    pub enum Stm32Hal {
        /// the call worked, or the interrupt or DMA transfer was started
        Ok = 0x00 => HAL_OK: Success,
        /// an argument was wrong or the peripheral failed; the handle's ErrorCode may say more
        Error = 0x01 => HAL_ERROR: Other,
        /// the request was refused because the handle is locked or the peripheral is not ready
        Busy = 0x02 => HAL_BUSY: Busy,
        /// the peripheral did not respond within the time allowed
        Timeout = 0x03 => HAL_TIMEOUT: TimedOut,
    }
}

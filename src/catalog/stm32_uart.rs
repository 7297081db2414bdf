//! From `Inc/stm32h7xx_hal_uart.h` of STMicroelectronics/stm32h7xx-hal-driver, commit c5e7052.

catalog_domain! {
    name: "stm32-uart",
    success: 0,
    masks: [0x1, 0x2, 0x4, 0x8, 0x10, 0x20, 0x40],
    notation: Hex,
    version: "c5e7052",

    /// The flags in a UART handle's `ErrorCode` in ST's STM32 HAL, as `HAL_UART_GetError` returns
    /// them (`uint32_t`). They are taken from the H7 family.
    ///
    /// - Several flags can be set at once. `==` is exact, so ask with `is`.
    /// - The functions themselves return the codes of the domain `stm32-hal`. A call can fail and
    ///   set no flag, as a blocking one does when it times out. So check the call's result first,
    ///   and keep its error where the flags are 0.
    /// - The F1 and F4 families have no receiver timeout. There, 0x20 is
    ///   `HAL_UART_ERROR_INVALID_CALLBACK`, and the lower flags are the same.
    /// - An overrun or a receiver timeout ends the reception, and so does any flag under DMA. It
    ///   must then be started again.
    #[non_exhaustive]
    pub enum Stm32Uart {
        /// no flag is set
        None = 0x00 => HAL_UART_ERROR_NONE: Success,
        /// a character arrived with the wrong parity bit
        Pe = 0x01 => HAL_UART_ERROR_PE: Corrupt,
        /// the samples of one bit disagreed, so the line is noisy
        Ne = 0x02 => HAL_UART_ERROR_NE: Corrupt,
        /// a stop bit was missing: the baud rates differ, or the line is in break
        Fe = 0x04 => HAL_UART_ERROR_FE: Corrupt,
        /// a character was lost because the one before it had not been read
        Ore = 0x08 => HAL_UART_ERROR_ORE: Io,
        /// the DMA controller failed during the transfer
        Dma = 0x10 => HAL_UART_ERROR_DMA: Io,
        /// the line stayed idle for longer than the receiver's limit
        Rto = 0x20 => HAL_UART_ERROR_RTO: TimedOut,
        /// a callback could not be registered: it is null, unknown, or set too late
        InvalidCallback = 0x40 => HAL_UART_ERROR_INVALID_CALLBACK: InvalidArgument,
    }
}

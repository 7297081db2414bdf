//! From `nrf_error*.h` and `ble*.h` of Nordic's SoftDevice S140 7.0.1, as held in
//! embassy-rs/nrf-softdevice, commit af1b3fb.

catalog_domain! {
    name: "nrf",
    success: 0,
    version: "7.0.1",

    /// Status codes of Nordic's SoftDevice (`uint32_t`).
    ///
    /// - Its manager's codes start at 0x1000, the SoC library's at 0x2000, and Bluetooth's at
    ///   0x3000. They print in decimal, like the global ones: 13313 is 0x3401.
    /// - The nRF5 SDK's own codes, from 0x8000, are unlisted. The status and reason in an event
    ///   belong to the domains `bluetooth-hci` and `bluetooth-att`.
    /// - `NRF_ERROR_RESOURCES` often means only that a transmit queue is full for now.
    /// - `NRF_ERROR_DATA_SIZE` is either a wrong size or an output buffer that is too small, as in
    ///   `sd_ble_evt_get`. Its kind is `InvalidArgument` in both cases.
    /// - The master boot record's compare command answers `NRF_ERROR_NULL` for blocks that differ.
    #[non_exhaustive]
    pub enum Nrf {
        /// the call did what was asked
        Success = 0 => NRF_SUCCESS: Success,
        /// nothing handles this supervisor call
        SvcHandlerMissing = 1 => NRF_ERROR_SVC_HANDLER_MISSING: Unsupported,
        /// the SoftDevice must be enabled before this call
        SoftdeviceNotEnabled = 2 => NRF_ERROR_SOFTDEVICE_NOT_ENABLED: InvalidState,
        /// the SoftDevice or the master boot record failed within itself
        Internal = 3 => NRF_ERROR_INTERNAL: Internal,
        /// the memory given to the SoftDevice, or a table in it, has no room for this
        NoMem = 4 => NRF_ERROR_NO_MEM: OutOfMemory,
        /// the item asked for does not exist
        NotFound = 5 => NRF_ERROR_NOT_FOUND: NotFound,
        /// this SoftDevice does not offer the operation or option
        NotSupported = 6 => NRF_ERROR_NOT_SUPPORTED: Unsupported,
        /// an argument has a value that the call does not accept
        InvalidParam = 7 => NRF_ERROR_INVALID_PARAM: InvalidArgument,
        /// the call is not allowed in the present state
        InvalidState = 8 => NRF_ERROR_INVALID_STATE: InvalidState,
        /// a length is outside the range that the call accepts
        InvalidLength = 9 => NRF_ERROR_INVALID_LENGTH: InvalidArgument,
        /// the flags, such as those for advertising, are not a valid combination
        InvalidFlags = 10 => NRF_ERROR_INVALID_FLAGS: InvalidArgument,
        /// the data, such as advertising data or saved system attributes, is malformed
        InvalidData = 11 => NRF_ERROR_INVALID_DATA: Corrupt,
        /// the data has a size that is not allowed, or does not fit the caller's buffer
        DataSize = 12 => NRF_ERROR_DATA_SIZE: InvalidArgument,
        /// a procedure ran out of time; for GATT or SMP, no other can run until a new connection
        Timeout = 13 => NRF_ERROR_TIMEOUT: TimedOut,
        /// a pointer that the call needs is null
        Null = 14 => NRF_ERROR_NULL: InvalidArgument,
        /// the application may not do this, such as writing flash outside its own area
        Forbidden = 15 => NRF_ERROR_FORBIDDEN: PermissionDenied,
        /// a pointer or address is not one that the call can use
        InvalidAddr = 16 => NRF_ERROR_INVALID_ADDR: InvalidArgument,
        /// an earlier procedure is still running; handle the pending events and try again
        Busy = 17 => NRF_ERROR_BUSY: Busy,
        /// the limit on connections is reached, or the configured number is not possible
        ConnCount = 18 => NRF_ERROR_CONN_COUNT: Exhausted,
        /// a transmit queue is full, or role slots, channels or radio time have run out
        Resources = 19 => NRF_ERROR_RESOURCES: Exhausted,
        /// the setting for the 32 kHz clock names no oscillator that exists
        SdmLfclkSourceUnknown = 0x1000 => NRF_ERROR_SDM_LFCLK_SOURCE_UNKNOWN: InvalidArgument,
        /// an interrupt or priority that the SoftDevice reserves is in use
        SdmIncorrectInterruptConfiguration = 0x1001
            => NRF_ERROR_SDM_INCORRECT_INTERRUPT_CONFIGURATION: InvalidState,
        /// the protected flash region has the wrong size; program the SoftDevice again
        SdmIncorrectClenr0 = 0x1002 => NRF_ERROR_SDM_INCORRECT_CLENR0: InvalidState,
        /// something else holds the mutex
        SocMutexAlreadyTaken = 0x2000 => NRF_ERROR_SOC_MUTEX_ALREADY_TAKEN: Busy,
        /// the SoftDevice keeps that interrupt for itself
        SocNvicInterruptNotAvailable = 0x2001
            => NRF_ERROR_SOC_NVIC_INTERRUPT_NOT_AVAILABLE: PermissionDenied,
        /// the SoftDevice keeps that priority level for itself
        SocNvicInterruptPriorityNotAllowed = 0x2002
            => NRF_ERROR_SOC_NVIC_INTERRUPT_PRIORITY_NOT_ALLOWED: PermissionDenied,
        /// the chip kept running after it was told to reset
        SocNvicShouldNotReturn = 0x2003 => NRF_ERROR_SOC_NVIC_SHOULD_NOT_RETURN: Internal,
        /// the value is neither constant latency nor low power
        SocPowerModeUnknown = 0x2004 => NRF_ERROR_SOC_POWER_MODE_UNKNOWN: InvalidArgument,
        /// the power failure comparator has no such voltage level
        SocPowerPofThresholdUnknown = 0x2005
            => NRF_ERROR_SOC_POWER_POF_THRESHOLD_UNKNOWN: InvalidArgument,
        /// the chip kept running after it was told to turn off, as under a debugger
        SocPowerOffShouldNotReturn = 0x2006 => NRF_ERROR_SOC_POWER_OFF_SHOULD_NOT_RETURN: Internal,
        /// the pool holds fewer random bytes than were asked for; it refills in time
        SocRandNotEnoughValues = 0x2007 => NRF_ERROR_SOC_RAND_NOT_ENOUGH_VALUES: Exhausted,
        /// the application has no PPI channel with that number
        SocPpiInvalidChannel = 0x2008 => NRF_ERROR_SOC_PPI_INVALID_CHANNEL: InvalidArgument,
        /// the application has no PPI group with that number
        SocPpiInvalidGroup = 0x2009 => NRF_ERROR_SOC_PPI_INVALID_GROUP: InvalidArgument,
        /// the Bluetooth stack must be started with sd_ble_enable first
        NotEnabled = 0x3001 => BLE_ERROR_NOT_ENABLED: InvalidState,
        /// no link has that handle, often because it has just ended
        InvalidConnHandle = 0x3002 => BLE_ERROR_INVALID_CONN_HANDLE: InvalidArgument,
        /// the attribute table has no entry with that number
        InvalidAttrHandle = 0x3003 => BLE_ERROR_INVALID_ATTR_HANDLE: InvalidArgument,
        /// no advertising set has that number
        InvalidAdvHandle = 0x3004 => BLE_ERROR_INVALID_ADV_HANDLE: InvalidArgument,
        /// only the other side of the link, central or peripheral, may do this
        InvalidRole = 0x3005 => BLE_ERROR_INVALID_ROLE: InvalidState,
        /// the radio time that the new settings need is taken by other connections
        BlockedByOtherLinks = 0x3006 => BLE_ERROR_BLOCKED_BY_OTHER_LINKS: Busy,
        /// a list of UUIDs in the advertising data ends partway through one
        GapUuidListMismatch = 0x3200 => BLE_ERROR_GAP_UUID_LIST_MISMATCH: InvalidArgument,
        /// an advertiser that filters its peers may not set a discoverable flag
        GapDiscoverableWithWhitelist = 0x3201
            => BLE_ERROR_GAP_DISCOVERABLE_WITH_WHITELIST: InvalidArgument,
        /// the top bits of the address say another type than the one given
        GapInvalidBleAddr = 0x3202 => BLE_ERROR_GAP_INVALID_BLE_ADDR: InvalidArgument,
        /// the whitelist cannot change while advertising, scanning or connecting uses it
        GapWhitelistInUse = 0x3203 => BLE_ERROR_GAP_WHITELIST_IN_USE: Busy,
        /// the identities cannot change while advertising, scanning or connecting
        GapDeviceIdentitiesInUse = 0x3204 => BLE_ERROR_GAP_DEVICE_IDENTITIES_IN_USE: Busy,
        /// the same address appears twice among the identities
        GapDeviceIdentitiesDuplicate = 0x3205
            => BLE_ERROR_GAP_DEVICE_IDENTITIES_DUPLICATE: InvalidArgument,
        /// the GATT client may not run this procedure
        GattcProcNotPermitted = 0x3300 => BLE_ERROR_GATTC_PROC_NOT_PERMITTED: PermissionDenied,
        /// the handle is that of an attribute which this call cannot work on
        GattsInvalidAttrType = 0x3400 => BLE_ERROR_GATTS_INVALID_ATTR_TYPE: InvalidArgument,
        /// the link's subscriptions are unknown; call sd_ble_gatts_sys_attr_set first
        GattsSysAttrMissing = 0x3401 => BLE_ERROR_GATTS_SYS_ATTR_MISSING: InvalidState,
    }
}

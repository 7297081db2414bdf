//! From `att.h` of zephyrproject-rtos/zephyr, commit 10b1cbee. The aliases are from `ble_att.h` of
//! apache/mynewt-nimble, commit 1e8ed6027, and `esp_gatt_defs.h` of ESP-IDF 6.0.2.

catalog_domain! {
    name: "bluetooth-att",
    success: 0,
    notation: Hex,
    version: "5.4",

    /// The error codes of Bluetooth's Attribute Protocol (one byte), with which a GATT server
    /// refuses a request.
    ///
    /// - The specification fixes the numbers. The names are Zephyr's, with NimBLE's and those of
    ///   ESP-IDF's Bluedroid as aliases.
    /// - 0x80 to 0x9f belong to the application and are unlisted. Bluedroid and Android put
    ///   failures of their own there, such as 0x85 (133).
    /// - NimBLE's host and Nordic's SoftDevice add 0x100 to these codes. A Zephyr attribute
    ///   callback returns them negated.
    /// - `BT_ATT_ERR_ATTRIBUTE_NOT_FOUND` is also how a discovery normally ends.
    #[non_exhaustive]
    pub enum BluetoothAtt {
        /// the server did what was asked
        Success = 0x00 => BT_ATT_ERR_SUCCESS | ESP_GATT_OK: Success,
        /// the server has no attribute with that number
        InvalidHandle = 0x01
            => BT_ATT_ERR_INVALID_HANDLE
            | BLE_ATT_ERR_INVALID_HANDLE
            | ESP_GATT_INVALID_HANDLE: InvalidArgument,
        /// no client may fetch this value
        ReadNotPermitted = 0x02
            => BT_ATT_ERR_READ_NOT_PERMITTED
            | BLE_ATT_ERR_READ_NOT_PERMITTED
            | ESP_GATT_READ_NOT_PERMIT: PermissionDenied,
        /// no client may change this value
        WriteNotPermitted = 0x03
            => BT_ATT_ERR_WRITE_NOT_PERMITTED
            | BLE_ATT_ERR_WRITE_NOT_PERMITTED
            | ESP_GATT_WRITE_NOT_PERMIT: PermissionDenied,
        /// the request is malformed
        InvalidPdu = 0x04
            => BT_ATT_ERR_INVALID_PDU | BLE_ATT_ERR_INVALID_PDU | ESP_GATT_INVALID_PDU: Corrupt,
        /// the client must pair first, or pair with protection against interception
        Authentication = 0x05
            => BT_ATT_ERR_AUTHENTICATION
            | BLE_ATT_ERR_INSUFFICIENT_AUTHEN
            | ESP_GATT_INSUF_AUTHENTICATION: PermissionDenied,
        /// the server does not implement this type of request
        NotSupported = 0x06
            => BT_ATT_ERR_NOT_SUPPORTED
            | BLE_ATT_ERR_REQ_NOT_SUPPORTED
            | ESP_GATT_REQ_NOT_SUPPORTED: Unsupported,
        /// the read or write would start beyond the value's length
        InvalidOffset = 0x07
            => BT_ATT_ERR_INVALID_OFFSET
            | BLE_ATT_ERR_INVALID_OFFSET
            | ESP_GATT_INVALID_OFFSET: InvalidArgument,
        /// the server's application has not given this client access
        Authorization = 0x08
            => BT_ATT_ERR_AUTHORIZATION
            | BLE_ATT_ERR_INSUFFICIENT_AUTHOR
            | ESP_GATT_INSUF_AUTHORIZATION: PermissionDenied,
        /// the server has no room for another part of a long write
        PrepareQueueFull = 0x09
            => BT_ATT_ERR_PREPARE_QUEUE_FULL
            | BLE_ATT_ERR_PREPARE_QUEUE_FULL
            | ESP_GATT_PREPARE_Q_FULL: Exhausted,
        /// nothing in the range of handles matches the search
        AttributeNotFound = 0x0a
            => BT_ATT_ERR_ATTRIBUTE_NOT_FOUND
            | BLE_ATT_ERR_ATTR_NOT_FOUND
            | ESP_GATT_NOT_FOUND: NotFound,
        /// the value is short, so it must be fetched with a plain read
        AttributeNotLong = 0x0b
            => BT_ATT_ERR_ATTRIBUTE_NOT_LONG
            | BLE_ATT_ERR_ATTR_NOT_LONG
            | ESP_GATT_NOT_LONG: InvalidArgument,
        /// the attribute demands a longer key than the link has
        EncryptionKeySize = 0x0c
            => BT_ATT_ERR_ENCRYPTION_KEY_SIZE
            | BLE_ATT_ERR_INSUFFICIENT_KEY_SZ
            | ESP_GATT_INSUF_KEY_SIZE: PermissionDenied,
        /// the value has too many or too few bytes for this attribute
        InvalidAttributeLen = 0x0d
            => BT_ATT_ERR_INVALID_ATTRIBUTE_LEN
            | BLE_ATT_ERR_INVALID_ATTR_VALUE_LEN
            | ESP_GATT_INVALID_ATTR_LEN: InvalidArgument,
        /// the server failed for a reason that has no code of its own
        Unlikely = 0x0e
            => BT_ATT_ERR_UNLIKELY | BLE_ATT_ERR_UNLIKELY | ESP_GATT_ERR_UNLIKELY: Other,
        /// the client must encrypt the link first
        InsufficientEncryption = 0x0f
            => BT_ATT_ERR_INSUFFICIENT_ENCRYPTION
            | BLE_ATT_ERR_INSUFFICIENT_ENC
            | ESP_GATT_INSUF_ENCRYPTION: PermissionDenied,
        /// the server cannot group attributes by that UUID
        UnsupportedGroupType = 0x10
            => BT_ATT_ERR_UNSUPPORTED_GROUP_TYPE
            | BLE_ATT_ERR_UNSUPPORTED_GROUP
            | ESP_GATT_UNSUPPORT_GRP_TYPE: Unsupported,
        /// the server is short of memory or buffers
        InsufficientResources = 0x11
            => BT_ATT_ERR_INSUFFICIENT_RESOURCES
            | BLE_ATT_ERR_INSUFFICIENT_RES
            | ESP_GATT_INSUF_RESOURCE: Exhausted,
        /// the server's services have changed, so the client's cached handles are stale
        DbOutOfSync = 0x12 => BT_ATT_ERR_DB_OUT_OF_SYNC: InvalidState,
        /// the attribute does not accept what was written to it
        ValueNotAllowed = 0x13
            => BT_ATT_ERR_VALUE_NOT_ALLOWED | BLE_ATT_ERR_VALUE_NOT_ALLOWED: InvalidArgument,
        /// the service turned the write down, and not for lack of permission
        WriteReqRejected = 0xfc
            => BT_ATT_ERR_WRITE_REQ_REJECTED | BLE_ATT_ERR_WRITE_REQ_REJECTED: Other,
        /// the client must first subscribe to the notifications or indications
        CccImproperConf = 0xfd
            => BT_ATT_ERR_CCC_IMPROPER_CONF
            | BLE_ATT_ERR_CCCD_IMPORER_CONF
            | ESP_GATT_CCC_CFG_ERR: InvalidState,
        /// the service has not finished an earlier request
        ProcedureInProgress = 0xfe
            => BT_ATT_ERR_PROCEDURE_IN_PROGRESS
            | BLE_ATT_ERR_PROC_IN_PROGRESS
            | ESP_GATT_PRC_IN_PROGRESS: Busy,
        /// the value is beyond the limits that the service sets
        OutOfRange = 0xff
            => BT_ATT_ERR_OUT_OF_RANGE
            | BLE_ATT_ERR_OUT_OF_RANGE
            | ESP_GATT_OUT_OF_RANGE: InvalidArgument,
    }
}

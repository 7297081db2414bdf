//! From `hci_types.h` of zephyrproject-rtos/zephyr, commit 00479136. The aliases are from `ble.h`
//! of apache/mynewt-nimble, commit 1e8ed6027, and `ble_hci.h` of Nordic's SoftDevice S140 7.0.1.

catalog_domain! {
    name: "bluetooth-hci",
    success: 0,
    notation: Hex,
    version: "5.4",

    /// Bluetooth's controller error codes (one byte): the status of an HCI command or event, and
    /// the reason for a disconnection.
    ///
    /// - The specification fixes the numbers, so they are the same in every stack. The names are
    ///   Zephyr's, with NimBLE's and the SoftDevice's as aliases.
    /// - An orderly disconnection has a code too, usually 0x13 or 0x16. Its kind is `Disconnected`.
    /// - NimBLE's host adds 0x200 to these codes. For its results, use the domain `nimble`.
    /// - Zephyr's functions return a negated errno. These codes arrive in its callbacks.
    #[non_exhaustive]
    pub enum BluetoothHci {
        /// the command or procedure worked
        Success = 0x00
            => BT_HCI_ERR_SUCCESS | BLE_ERR_SUCCESS | BLE_HCI_STATUS_CODE_SUCCESS: Success,
        /// the controller does not implement that opcode
        UnknownCmd = 0x01
            => BT_HCI_ERR_UNKNOWN_CMD
            | BLE_ERR_UNKNOWN_HCI_CMD
            | BLE_HCI_STATUS_CODE_UNKNOWN_BTLE_COMMAND: Unsupported,
        /// no link has that handle, or the attempt to connect was called off
        UnknownConnId = 0x02
            => BT_HCI_ERR_UNKNOWN_CONN_ID
            | BLE_ERR_UNK_CONN_ID
            | BLE_HCI_STATUS_CODE_UNKNOWN_CONNECTION_IDENTIFIER: Disconnected,
        /// something is wrong inside the controller
        HwFailure = 0x03 => BT_HCI_ERR_HW_FAILURE | BLE_ERR_HW_FAIL: Io,
        /// the BR/EDR device did not answer the attempt to connect
        PageTimeout = 0x04 => BT_HCI_ERR_PAGE_TIMEOUT | BLE_ERR_PAGE_TMO: TimedOut,
        /// pairing or authentication went wrong, as with a mistyped PIN or a stale key
        AuthFail = 0x05
            => BT_HCI_ERR_AUTH_FAIL
            | BLE_ERR_AUTH_FAIL
            | BLE_HCI_AUTHENTICATION_FAILURE: PermissionDenied,
        /// one side has no key for the other, often because it has lost the bond
        PinOrKeyMissing = 0x06
            => BT_HCI_ERR_PIN_OR_KEY_MISSING
            | BLE_ERR_PINKEY_MISSING
            | BLE_HCI_STATUS_CODE_PIN_OR_KEY_MISSING: PermissionDenied,
        /// the controller has no room to store this
        MemCapacityExceeded = 0x07
            => BT_HCI_ERR_MEM_CAPACITY_EXCEEDED
            | BLE_ERR_MEM_CAPACITY
            | BLE_HCI_MEMORY_CAPACITY_EXCEEDED: OutOfMemory,
        /// the link was lost: nothing was heard for the whole supervision time
        ConnTimeout = 0x08
            => BT_HCI_ERR_CONN_TIMEOUT
            | BLE_ERR_CONN_SPVN_TMO
            | BLE_HCI_CONNECTION_TIMEOUT: TimedOut,
        /// the controller has as many links as it can hold
        ConnLimitExceeded = 0x09 => BT_HCI_ERR_CONN_LIMIT_EXCEEDED | BLE_ERR_CONN_LIMIT: Exhausted,
        /// the controller has as many voice links to that device as it can hold
        SyncConnLimitExceeded = 0x0a
            => BT_HCI_ERR_SYNC_CONN_LIMIT_EXCEEDED | BLE_ERR_SYNCH_CONN_LIMIT: Exhausted,
        /// there is a link to that device already
        ConnAlreadyExists = 0x0b
            => BT_HCI_ERR_CONN_ALREADY_EXISTS | BLE_ERR_ACL_CONN_EXISTS: AlreadyExists,
        /// the controller cannot take this command in its present state
        CmdDisallowed = 0x0c
            => BT_HCI_ERR_CMD_DISALLOWED
            | BLE_ERR_CMD_DISALLOWED
            | BLE_HCI_STATUS_CODE_COMMAND_DISALLOWED: InvalidState,
        /// the link was turned down for lack of capacity
        InsufficientResources = 0x0d
            => BT_HCI_ERR_INSUFFICIENT_RESOURCES | BLE_ERR_CONN_REJ_RESOURCES: Exhausted,
        /// the link was turned down for lack of authentication or pairing
        InsufficientSecurity = 0x0e
            => BT_HCI_ERR_INSUFFICIENT_SECURITY | BLE_ERR_CONN_REJ_SECURITY: PermissionDenied,
        /// the link was turned down because of the address that asked for it
        BdAddrUnacceptable = 0x0f
            => BT_HCI_ERR_BD_ADDR_UNACCEPTABLE | BLE_ERR_CONN_REJ_BD_ADDR: PermissionDenied,
        /// the host did not answer an incoming request for a link in time
        ConnAcceptTimeout = 0x10
            => BT_HCI_ERR_CONN_ACCEPT_TIMEOUT | BLE_ERR_CONN_ACCEPT_TMO: TimedOut,
        /// the command is valid, but this controller lacks an option in it
        UnsuppFeatureParamVal = 0x11
            => BT_HCI_ERR_UNSUPP_FEATURE_PARAM_VAL | BLE_ERR_UNSUPPORTED: Unsupported,
        /// the command has a wrong length, or a value that is not allowed
        InvalidParam = 0x12
            => BT_HCI_ERR_INVALID_PARAM
            | BLE_ERR_INV_HCI_CMD_PARMS
            | BLE_HCI_STATUS_CODE_INVALID_BTLE_COMMAND_PARAMETERS: InvalidArgument,
        /// the peer chose to end the link
        RemoteUserTermConn = 0x13
            => BT_HCI_ERR_REMOTE_USER_TERM_CONN
            | BLE_ERR_REM_USER_CONN_TERM
            | BLE_HCI_REMOTE_USER_TERMINATED_CONNECTION: Disconnected,
        /// the peer ended the link because it is short of capacity
        RemoteLowResources = 0x14
            => BT_HCI_ERR_REMOTE_LOW_RESOURCES
            | BLE_ERR_RD_CONN_TERM_RESRCS
            | BLE_HCI_REMOTE_DEV_TERMINATION_DUE_TO_LOW_RESOURCES: Disconnected,
        /// the peer ended the link because it is shutting down
        RemotePowerOff = 0x15
            => BT_HCI_ERR_REMOTE_POWER_OFF
            | BLE_ERR_RD_CONN_TERM_PWROFF
            | BLE_HCI_REMOTE_DEV_TERMINATION_DUE_TO_POWER_OFF: Disconnected,
        /// this side chose to end the link
        LocalhostTermConn = 0x16
            => BT_HCI_ERR_LOCALHOST_TERM_CONN
            | BLE_ERR_CONN_TERM_LOCAL
            | BLE_HCI_LOCAL_HOST_TERMINATED_CONNECTION: Disconnected,
        /// pairing was tried again too soon after a failure
        RepeatedAttempts = 0x17 => BT_HCI_ERR_REPEATED_ATTEMPTS | BLE_ERR_REPEATED_ATTEMPTS: Busy,
        /// the device is not accepting new bonds now
        PairingNotAllowed = 0x18
            => BT_HCI_ERR_PAIRING_NOT_ALLOWED | BLE_ERR_NO_PAIRING: PermissionDenied,
        /// the link manager received an opcode that it does not know
        UnknownLmpPdu = 0x19 => BT_HCI_ERR_UNKNOWN_LMP_PDU | BLE_ERR_UNK_LMP: Unsupported,
        /// the peer lacks the feature that the procedure needs
        UnsuppRemoteFeature = 0x1a
            => BT_HCI_ERR_UNSUPP_REMOTE_FEATURE
            | BLE_ERR_UNSUPP_REM_FEATURE
            | BLE_HCI_UNSUPPORTED_REMOTE_FEATURE: Unsupported,
        /// the peer turned down the timing offset of the voice link
        ScoOffsetRejected = 0x1b
            => BT_HCI_ERR_SCO_OFFSET_REJECTED | BLE_ERR_SCO_OFFSET: InvalidArgument,
        /// the peer turned down the interval of the voice link
        ScoIntervalRejected = 0x1c
            => BT_HCI_ERR_SCO_INTERVAL_REJECTED | BLE_ERR_SCO_ITVL: InvalidArgument,
        /// the peer turned down the audio coding of the voice link
        ScoAirModeRejected = 0x1d
            => BT_HCI_ERR_SCO_AIR_MODE_REJECTED | BLE_ERR_SCO_AIR_MODE: InvalidArgument,
        /// a control packet between the controllers held a value that is not allowed
        InvalidLlParam = 0x1e
            => BT_HCI_ERR_INVALID_LL_PARAM
            | BLE_ERR_INV_LMP_LL_PARM
            | BLE_HCI_STATUS_CODE_INVALID_LMP_PARAMETERS: InvalidArgument,
        /// the procedure failed for a reason that has no code of its own
        Unspecified = 0x1f
            => BT_HCI_ERR_UNSPECIFIED
            | BLE_ERR_UNSPECIFIED
            | BLE_HCI_STATUS_CODE_UNSPECIFIED_ERROR: Other,
        /// a control packet between the controllers asked for an option that one lacks
        UnsuppLlParamVal = 0x20
            => BT_HCI_ERR_UNSUPP_LL_PARAM_VAL | BLE_ERR_UNSUPP_LMP_LL_PARM: Unsupported,
        /// the controller will not swap central and peripheral now
        RoleChangeNotAllowed = 0x21
            => BT_HCI_ERR_ROLE_CHANGE_NOT_ALLOWED | BLE_ERR_NO_ROLE_CHANGE: PermissionDenied,
        /// the peer did not answer a control procedure in time
        LlRespTimeout = 0x22
            => BT_HCI_ERR_LL_RESP_TIMEOUT
            | BLE_ERR_LMP_LL_RSP_TMO
            | BLE_HCI_STATUS_CODE_LMP_RESPONSE_TIMEOUT: TimedOut,
        /// both sides started the same control procedure at once
        LlProcCollision = 0x23
            => BT_HCI_ERR_LL_PROC_COLLISION
            | BLE_ERR_LMP_COLLISION
            | BLE_HCI_STATUS_CODE_LMP_ERROR_TRANSACTION_COLLISION: Busy,
        /// a control packet came at a point where it may not be sent
        LmpPduNotAllowed = 0x24
            => BT_HCI_ERR_LMP_PDU_NOT_ALLOWED
            | BLE_ERR_LMP_PDU
            | BLE_HCI_STATUS_CODE_LMP_PDU_NOT_ALLOWED: InvalidState,
        /// the kind of encryption that was asked for cannot be used now
        EncModeNotAcceptable = 0x25
            => BT_HCI_ERR_ENC_MODE_NOT_ACCEPTABLE | BLE_ERR_ENCRYPTION_MODE: PermissionDenied,
        /// the link uses a fixed unit key
        LinkKeyCannotBeChanged = 0x26
            => BT_HCI_ERR_LINK_KEY_CANNOT_BE_CHANGED | BLE_ERR_LINK_KEY_CHANGE: PermissionDenied,
        /// the controller cannot offer that quality of service
        RequestedQosNotSupported = 0x27
            => BT_HCI_ERR_REQUESTED_QOS_NOT_SUPPORTED | BLE_ERR_UNSUPP_QOS: Unsupported,
        /// a change to the link arrived after the moment set for it to take effect
        InstantPassed = 0x28
            => BT_HCI_ERR_INSTANT_PASSED
            | BLE_ERR_INSTANT_PASSED
            | BLE_HCI_INSTANT_PASSED: TimedOut,
        /// the device does not pair with a unit key
        PairingNotSupported = 0x29
            => BT_HCI_ERR_PAIRING_NOT_SUPPORTED
            | BLE_ERR_UNIT_KEY_PAIRING
            | BLE_HCI_PAIRING_WITH_UNIT_KEY_UNSUPPORTED: Unsupported,
        /// a control procedure clashed with another kind that was under way
        DiffTransCollision = 0x2a
            => BT_HCI_ERR_DIFF_TRANS_COLLISION
            | BLE_ERR_DIFF_TRANS_COLL
            | BLE_HCI_DIFFERENT_TRANSACTION_COLLISION: Busy,
        /// this quality of service was refused, but other values may be accepted
        QosUnacceptableParam = 0x2c
            => BT_HCI_ERR_QOS_UNACCEPTABLE_PARAM | BLE_ERR_QOS_PARM: InvalidArgument,
        /// the quality of service was refused, and negotiating it should stop
        QosRejected = 0x2d => BT_HCI_ERR_QOS_REJECTED | BLE_ERR_QOS_REJECTED: Other,
        /// the controller cannot rate the quality of its channels
        ChanAssessNotSupported = 0x2e
            => BT_HCI_ERR_CHAN_ASSESS_NOT_SUPPORTED | BLE_ERR_CHAN_CLASS: Unsupported,
        /// the command or control packet needs an encrypted link
        InsuffSecurity = 0x2f
            => BT_HCI_ERR_INSUFF_SECURITY | BLE_ERR_INSUFFICIENT_SEC: PermissionDenied,
        /// a value is beyond what every device must accept, and this one does not
        ParamOutOfMandatoryRange = 0x30
            => BT_HCI_ERR_PARAM_OUT_OF_MANDATORY_RANGE
            | BLE_ERR_PARM_OUT_OF_RANGE
            | BLE_HCI_PARAMETER_OUT_OF_MANDATORY_RANGE: InvalidArgument,
        /// the command must wait until central and peripheral have swapped
        RoleSwitchPending = 0x32 => BT_HCI_ERR_ROLE_SWITCH_PENDING | BLE_ERR_PENDING_ROLE_SW: Busy,
        /// the voice link that was being negotiated would take time slots already promised
        ReservedSlotViolation = 0x34
            => BT_HCI_ERR_RESERVED_SLOT_VIOLATION | BLE_ERR_RESERVED_SLOT: Other,
        /// central and peripheral did not swap, and the link is as it was
        RoleSwitchFailed = 0x35 => BT_HCI_ERR_ROLE_SWITCH_FAILED | BLE_ERR_ROLE_SW_FAIL: Other,
        /// the answer to an inquiry does not fit any packet with the chosen coding
        ExtInqRespTooLarge = 0x36
            => BT_HCI_ERR_EXT_INQ_RESP_TOO_LARGE | BLE_ERR_INQ_RSP_TOO_BIG: InvalidArgument,
        /// the peer's controller has Secure Simple Pairing, but its host does not
        SimplePairNotSuppByHost = 0x37
            => BT_HCI_ERR_SIMPLE_PAIR_NOT_SUPP_BY_HOST | BLE_ERR_SEC_SIMPLE_PAIR: Unsupported,
        /// the host is pairing with another device; try again later
        HostBusyPairing = 0x38 => BT_HCI_ERR_HOST_BUSY_PAIRING | BLE_ERR_HOST_BUSY_PAIR: Busy,
        /// no radio channel could be found for the link
        ConnRejectedDueToNoChan = 0x39
            => BT_HCI_ERR_CONN_REJECTED_DUE_TO_NO_CHAN | BLE_ERR_CONN_REJ_CHANNEL: Exhausted,
        /// the controller has other work in hand and cannot take this now
        ControllerBusy = 0x3a
            => BT_HCI_ERR_CONTROLLER_BUSY | BLE_ERR_CTLR_BUSY | BLE_HCI_CONTROLLER_BUSY: Busy,
        /// the peer will not work with that interval, latency or timeout
        UnacceptConnParam = 0x3b
            => BT_HCI_ERR_UNACCEPT_CONN_PARAM
            | BLE_ERR_CONN_PARMS
            | BLE_HCI_CONN_INTERVAL_UNACCEPTABLE: InvalidArgument,
        /// advertising reached the end of its duration and nobody connected
        AdvTimeout = 0x3c
            => BT_HCI_ERR_ADV_TIMEOUT
            | BLE_ERR_DIR_ADV_TMO
            | BLE_HCI_DIRECTED_ADVERTISER_TIMEOUT: TimedOut,
        /// the link was ended because an encrypted packet did not authenticate
        TermDueToMicFail = 0x3d
            => BT_HCI_ERR_TERM_DUE_TO_MIC_FAIL
            | BLE_ERR_CONN_TERM_MIC
            | BLE_HCI_CONN_TERMINATED_DUE_TO_MIC_FAILURE: Corrupt,
        /// the link or periodic sync was begun, but the peer was never heard on it
        ConnFailToEstab = 0x3e
            => BT_HCI_ERR_CONN_FAIL_TO_ESTAB
            | BLE_ERR_CONN_ESTABLISHMENT
            | BLE_HCI_CONN_FAILED_TO_BE_ESTABLISHED: Disconnected,
        /// retired: an 802.11 AMP link could not be made
        MacConnFailed = 0x3f => BT_HCI_ERR_MAC_CONN_FAILED | BLE_ERR_MAC_CONN_FAIL: Disconnected,
        /// the central will not step its clock, and will try to drift it instead
        ClockAdjustRejected = 0x40
            => BT_HCI_ERR_CLOCK_ADJUST_REJECTED | BLE_ERR_COARSE_CLK_ADJ: Other,
        /// the channel map for connectionless broadcast has not been set
        SubmapNotDefined = 0x41
            => BT_HCI_ERR_SUBMAP_NOT_DEFINED | BLE_ERR_TYPE0_SUBMAP_NDEF: InvalidState,
        /// no advertising set or periodic sync has that handle
        UnknownAdvIdentifier = 0x42
            => BT_HCI_ERR_UNKNOWN_ADV_IDENTIFIER | BLE_ERR_UNK_ADV_INDENT: NotFound,
        /// the set number of events, such as advertising events, has been used up
        LimitReached = 0x43 => BT_HCI_ERR_LIMIT_REACHED | BLE_ERR_LIMIT_REACHED: Exhausted,
        /// the host called the request off before it finished
        OpCancelledByHost = 0x44
            => BT_HCI_ERR_OP_CANCELLED_BY_HOST | BLE_ERR_OPERATION_CANCELLED: Cancelled,
        /// the data is more than can be sent or received in the time or packet allowed
        PacketTooLong = 0x45
            => BT_HCI_ERR_PACKET_TOO_LONG | BLE_ERR_PACKET_TOO_LONG: InvalidArgument,
        /// the information reached the controller after it was needed
        TooLate = 0x46 => BT_HCI_ERR_TOO_LATE: TimedOut,
        /// the information reached the controller before it could be used
        TooEarly = 0x47 => BT_HCI_ERR_TOO_EARLY: InvalidState,
    }
}

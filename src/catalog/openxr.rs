//! From `include/openxr/openxr.h` of KhronosGroup/OpenXR-SDK 1.1.53, commit 75c53b6.

catalog_domain! {
    name: "openxr",
    success: 0,
    version: "1.1.53",
    docs: "https://registry.khronos.org/OpenXR/specs/1.1/man/html/{call}.html",
    __io_kinds: { XR_ERROR_SPACE_STORAGE_AT_CAPACITY_META: StorageFull },

    /// Status codes of OpenXR (`XrResult`), with those of its extensions.
    ///
    /// - The positive codes are warnings or pending, so `check` gives an error where `XR_SUCCEEDED`
    ///   is true. Name the ones that a call may return in [`accept`](crate::Status::accept). Most
    ///   calls on a session may return `XR_SESSION_LOSS_PENDING`, which is a warning.
    /// - The sign is wrong for two codes. `XR_ERROR_FUTURE_PENDING_EXT` is negative but pending,
    ///   and `XR_ERROR_FACIAL_EXPRESSION_PERMISSION_DENIED_ML` is positive but a failure.
    /// - `XR_EVENT_UNAVAILABLE` is the normal end of a loop over `xrPollEvent`.
    /// - The numbers overlap Vulkan's, with other meanings.
    #[non_exhaustive]
    pub enum OpenXr {
        /// the call did what was asked
        Success = 0 => XR_SUCCESS: Success,
        /// the wait ran out first; wait again
        TimeoutExpired = 1 => XR_TIMEOUT_EXPIRED: Pending,
        /// the call was accepted, but the session is about to end and must be made anew
        SessionLossPending = 3 => XR_SESSION_LOSS_PENDING: Warning,
        /// the queue of events is empty for now
        EventUnavailable = 4 => XR_EVENT_UNAVAILABLE: Pending,
        /// the runtime cannot tell the size of the play area now, and gave zeros
        SpaceBoundsUnavailable = 7 => XR_SPACE_BOUNDS_UNAVAILABLE: Warning,
        /// something else has the user's input, so actions are inactive
        SessionNotFocused = 8 => XR_SESSION_NOT_FOCUSED: Warning,
        /// the new frame has begun, and the one before it was never ended
        FrameDiscarded = 9 => XR_FRAME_DISCARDED: Warning,
        /// an argument or structure breaks a rule of the specification
        ValidationFailure = -1 => XR_ERROR_VALIDATION_FAILURE: InvalidArgument,
        /// the runtime went wrong within itself
        RuntimeFailure = -2 => XR_ERROR_RUNTIME_FAILURE: Internal,
        /// the runtime could not allocate what the call needs
        OutOfMemory = -3 => XR_ERROR_OUT_OF_MEMORY: OutOfMemory,
        /// the application asks for a release of OpenXR that the runtime lacks
        ApiVersionUnsupported = -4 => XR_ERROR_API_VERSION_UNSUPPORTED: Unsupported,
        /// the instance, session or other object could not be set up
        InitializationFailed = -6 => XR_ERROR_INITIALIZATION_FAILED: Other,
        /// the runtime lacks this call, or its extension is not enabled
        FunctionUnsupported = -7 => XR_ERROR_FUNCTION_UNSUPPORTED: Unsupported,
        /// the runtime or the device cannot do that
        FeatureUnsupported = -8 => XR_ERROR_FEATURE_UNSUPPORTED: Unsupported,
        /// neither the runtime nor a layer offers one of the extensions asked for
        ExtensionNotPresent = -9 => XR_ERROR_EXTENSION_NOT_PRESENT: Unsupported,
        /// as many objects of this type exist as the runtime allows
        LimitReached = -10 => XR_ERROR_LIMIT_REACHED: Exhausted,
        /// the result does not fit the array; the call stores the count that it needs
        SizeInsufficient = -11 => XR_ERROR_SIZE_INSUFFICIENT: BufferTooSmall,
        /// the object is null, destroyed, or of another type
        HandleInvalid = -12 => XR_ERROR_HANDLE_INVALID: InvalidArgument,
        /// the link to the runtime is gone for good; start again from xrCreateInstance
        InstanceLost = -13 => XR_ERROR_INSTANCE_LOST: Fatal,
        /// xrBeginSession has been called already
        SessionRunning = -14 => XR_ERROR_SESSION_RUNNING: InvalidState,
        /// xrBeginSession must be called first
        SessionNotRunning = -16 => XR_ERROR_SESSION_NOT_RUNNING: InvalidState,
        /// the session is gone for good; start again from xrCreateSession
        SessionLost = -17 => XR_ERROR_SESSION_LOST: Fatal,
        /// the identifier is not one that xrGetSystem gave
        SystemInvalid = -18 => XR_ERROR_SYSTEM_INVALID: InvalidArgument,
        /// the value is not one that xrStringToPath gave for this instance
        PathInvalid = -19 => XR_ERROR_PATH_INVALID: InvalidArgument,
        /// the runtime has no room to remember another path
        PathCountExceeded = -20 => XR_ERROR_PATH_COUNT_EXCEEDED: Exhausted,
        /// the text breaks the rules for how a path is spelled
        PathFormatInvalid = -21 => XR_ERROR_PATH_FORMAT_INVALID: InvalidArgument,
        /// the path is well formed, but means nothing to this call or profile
        PathUnsupported = -22 => XR_ERROR_PATH_UNSUPPORTED: Unsupported,
        /// a composition layer of the frame is null or unusable
        LayerInvalid = -23 => XR_ERROR_LAYER_INVALID: InvalidArgument,
        /// the frame has more composition layers than the system can show
        LayerLimitExceeded = -24 => XR_ERROR_LAYER_LIMIT_EXCEEDED: Exhausted,
        /// the area to be shown does not lie within the swapchain's image
        SwapchainRectInvalid = -25 => XR_ERROR_SWAPCHAIN_RECT_INVALID: InvalidArgument,
        /// xrEnumerateSwapchainFormats does not list that pixel format
        SwapchainFormatUnsupported = -26 => XR_ERROR_SWAPCHAIN_FORMAT_UNSUPPORTED: Unsupported,
        /// the action was created for another kind of value than this call handles
        ActionTypeMismatch = -27 => XR_ERROR_ACTION_TYPE_MISMATCH: InvalidArgument,
        /// the session may begin only after the runtime has reported it ready
        SessionNotReady = -28 => XR_ERROR_SESSION_NOT_READY: InvalidState,
        /// the session may end only after the runtime has reported it stopping
        SessionNotStopping = -29 => XR_ERROR_SESSION_NOT_STOPPING: InvalidState,
        /// the timestamp is not positive, or is too far from the present
        TimeInvalid = -30 => XR_ERROR_TIME_INVALID: InvalidArgument,
        /// xrEnumerateReferenceSpaces does not list that type
        ReferenceSpaceUnsupported = -31 => XR_ERROR_REFERENCE_SPACE_UNSUPPORTED: Unsupported,
        /// a file, such as the manifest of a runtime or layer, could not be opened
        FileAccessError = -32 => XR_ERROR_FILE_ACCESS_ERROR: Io,
        /// a file, such as the manifest of a runtime or layer, is malformed
        FileContentsInvalid = -33 => XR_ERROR_FILE_CONTENTS_INVALID: Corrupt,
        /// the runtime never drives that kind of display, such as a handheld one
        FormFactorUnsupported = -34 => XR_ERROR_FORM_FACTOR_UNSUPPORTED: Unsupported,
        /// the headset or other display is not connected or not on; it may be later
        FormFactorUnavailable = -35 => XR_ERROR_FORM_FACTOR_UNAVAILABLE: NoDevice,
        /// one of the layers asked for is not installed, or would not load
        ApiLayerNotPresent = -36 => XR_ERROR_API_LAYER_NOT_PRESENT: Unsupported,
        /// another call must come first, as xrWaitFrame does before xrBeginFrame
        CallOrderInvalid = -37 => XR_ERROR_CALL_ORDER_INVALID: InvalidState,
        /// the GPU binding is lost, or is not what the runtime asked for
        GraphicsDeviceInvalid = -38 => XR_ERROR_GRAPHICS_DEVICE_INVALID: InvalidArgument,
        /// the position or orientation is unusable, such as a quaternion not of length 1
        PoseInvalid = -39 => XR_ERROR_POSE_INVALID: InvalidArgument,
        /// the position is beyond the end of the list
        IndexOutOfRange = -40 => XR_ERROR_INDEX_OUT_OF_RANGE: InvalidArgument,
        /// the system does not offer that arrangement of views, such as mono
        ViewConfigurationTypeUnsupported = -41
            => XR_ERROR_VIEW_CONFIGURATION_TYPE_UNSUPPORTED: Unsupported,
        /// the display cannot mix images with the real world in that way
        EnvironmentBlendModeUnsupported = -42
            => XR_ERROR_ENVIRONMENT_BLEND_MODE_UNSUPPORTED: Unsupported,
        /// another action or action set is called that
        NameDuplicated = -44 => XR_ERROR_NAME_DUPLICATED: AlreadyExists,
        /// the name is empty, or is otherwise not allowed
        NameInvalid = -45 => XR_ERROR_NAME_INVALID: InvalidArgument,
        /// xrAttachSessionActionSets has not been called with that set
        ActionsetNotAttached = -46 => XR_ERROR_ACTIONSET_NOT_ATTACHED: InvalidState,
        /// actions and bindings are fixed once xrAttachSessionActionSets has been called
        ActionsetsAlreadyAttached = -47 => XR_ERROR_ACTIONSETS_ALREADY_ATTACHED: InvalidState,
        /// another action or action set shows the user the same text
        LocalizedNameDuplicated = -48 => XR_ERROR_LOCALIZED_NAME_DUPLICATED: AlreadyExists,
        /// the text to show the user is empty, or is otherwise not allowed
        LocalizedNameInvalid = -49 => XR_ERROR_LOCALIZED_NAME_INVALID: InvalidArgument,
        /// the application must ask what the runtime needs of the GPU before a session
        GraphicsRequirementsCallMissing = -50
            => XR_ERROR_GRAPHICS_REQUIREMENTS_CALL_MISSING: InvalidState,
        /// no OpenXR runtime is installed and active, or it would not start
        RuntimeUnavailable = -51 => XR_ERROR_RUNTIME_UNAVAILABLE: NoDevice,
        /// an extension in the list needs another that the list lacks
        ExtensionDependencyNotEnabled = -1000710001
            => XR_ERROR_EXTENSION_DEPENDENCY_NOT_ENABLED
            | XR_ERROR_EXTENSION_DEPENDENCY_NOT_ENABLED_KHR: InvalidArgument,
        /// the user or the platform has not allowed the application this
        PermissionInsufficient = -1000710000
            => XR_ERROR_PERMISSION_INSUFFICIENT
            | XR_ERROR_PERMISSION_INSUFFICIENT_KHR: PermissionDenied,
        /// the application has no thread with that number
        AndroidThreadSettingsIdInvalidKhr = -1000003000
            => XR_ERROR_ANDROID_THREAD_SETTINGS_ID_INVALID_KHR: InvalidArgument,
        /// Android would not change how the thread is scheduled
        AndroidThreadSettingsFailureKhr = -1000003001
            => XR_ERROR_ANDROID_THREAD_SETTINGS_FAILURE_KHR: Other,
        /// the system cannot fix a point there, as when tracking is poor
        CreateSpatialAnchorFailedMsft = -1000039001
            => XR_ERROR_CREATE_SPATIAL_ANCHOR_FAILED_MSFT: Other,
        /// the session was not started with that extra view
        SecondaryViewConfigurationTypeNotEnabledMsft = -1000053000
            => XR_ERROR_SECONDARY_VIEW_CONFIGURATION_TYPE_NOT_ENABLED_MSFT: InvalidState,
        /// the runtime has no 3D model of a controller under that number
        ControllerModelKeyInvalidMsft = -1000055000
            => XR_ERROR_CONTROLLER_MODEL_KEY_INVALID_MSFT: InvalidArgument,
        /// the system cannot stabilize the layer in that way
        ReprojectionModeUnsupportedMsft = -1000066000
            => XR_ERROR_REPROJECTION_MODE_UNSUPPORTED_MSFT: Unsupported,
        /// the observer has not finished working out the room
        ComputeNewSceneNotCompletedMsft = -1000097000
            => XR_ERROR_COMPUTE_NEW_SCENE_NOT_COMPLETED_MSFT: InvalidState,
        /// the scene has no part with that identifier
        SceneComponentIdInvalidMsft = -1000097001
            => XR_ERROR_SCENE_COMPONENT_ID_INVALID_MSFT: InvalidArgument,
        /// the structure does not suit the kind of scene part that was asked for
        SceneComponentTypeMismatchMsft = -1000097002
            => XR_ERROR_SCENE_COMPONENT_TYPE_MISMATCH_MSFT: InvalidArgument,
        /// the scene has no geometry with that identifier
        SceneMeshBufferIdInvalidMsft = -1000097003
            => XR_ERROR_SCENE_MESH_BUFFER_ID_INVALID_MSFT: InvalidArgument,
        /// the things asked of the scene cannot be worked out together
        SceneComputeFeatureIncompatibleMsft = -1000097004
            => XR_ERROR_SCENE_COMPUTE_FEATURE_INCOMPATIBLE_MSFT: InvalidArgument,
        /// the things asked of the scene do not go with the chosen consistency
        SceneComputeConsistencyMismatchMsft = -1000097005
            => XR_ERROR_SCENE_COMPUTE_CONSISTENCY_MISMATCH_MSFT: InvalidArgument,
        /// the headset cannot run at that frequency
        DisplayRefreshRateUnsupportedFb = -1000101000
            => XR_ERROR_DISPLAY_REFRESH_RATE_UNSUPPORTED_FB: Unsupported,
        /// the headset cannot show that gamut
        ColorSpaceUnsupportedFb = -1000108000 => XR_ERROR_COLOR_SPACE_UNSUPPORTED_FB: Unsupported,
        /// this spatial entity cannot have that capability
        SpaceComponentNotSupportedFb = -1000113000
            => XR_ERROR_SPACE_COMPONENT_NOT_SUPPORTED_FB: Unsupported,
        /// the spatial entity's capability must be turned on first
        SpaceComponentNotEnabledFb = -1000113001
            => XR_ERROR_SPACE_COMPONENT_NOT_ENABLED_FB: InvalidState,
        /// an earlier request to turn the capability on or off has not finished
        SpaceComponentStatusPendingFb = -1000113002
            => XR_ERROR_SPACE_COMPONENT_STATUS_PENDING_FB: Busy,
        /// the capability is on, or off, already
        SpaceComponentStatusAlreadySetFb = -1000113003
            => XR_ERROR_SPACE_COMPONENT_STATUS_ALREADY_SET_FB: AlreadyExists,
        /// the camera view or its layer cannot do this now, as when it is paused already
        UnexpectedStatePassthroughFb = -1000118000
            => XR_ERROR_UNEXPECTED_STATE_PASSTHROUGH_FB: InvalidState,
        /// the application may have only one camera view, and has one
        FeatureAlreadyCreatedPassthroughFb = -1000118001
            => XR_ERROR_FEATURE_ALREADY_CREATED_PASSTHROUGH_FB: AlreadyExists,
        /// xrCreatePassthroughFB must be called first
        FeatureRequiredPassthroughFb = -1000118002
            => XR_ERROR_FEATURE_REQUIRED_PASSTHROUGH_FB: InvalidState,
        /// the application may not use the camera view in this way
        NotPermittedPassthroughFb = -1000118003
            => XR_ERROR_NOT_PERMITTED_PASSTHROUGH_FB: PermissionDenied,
        /// the system has no capacity left for the camera view
        InsufficientResourcesPassthroughFb = -1000118004
            => XR_ERROR_INSUFFICIENT_RESOURCES_PASSTHROUGH_FB: Exhausted,
        /// the camera view failed for a reason that has no code of its own
        UnknownPassthroughFb = -1000118050 => XR_ERROR_UNKNOWN_PASSTHROUGH_FB: Other,
        /// the runtime has no 3D model under that number
        RenderModelKeyInvalidFb = -1000119000
            => XR_ERROR_RENDER_MODEL_KEY_INVALID_FB: InvalidArgument,
        /// the runtime cannot supply the 3D model now, as when its device is off
        RenderModelUnavailableFb = 1000119020 => XR_RENDER_MODEL_UNAVAILABLE_FB: Warning,
        /// the headset is not following that marker, or any
        MarkerNotTrackedVarjo = -1000124000 => XR_ERROR_MARKER_NOT_TRACKED_VARJO: InvalidState,
        /// no marker can have that number
        MarkerIdInvalidVarjo = -1000124001 => XR_ERROR_MARKER_ID_INVALID_VARJO: InvalidArgument,
        /// the application has not been allowed to track markers
        MarkerDetectorPermissionDeniedMl = -1000138000
            => XR_ERROR_MARKER_DETECTOR_PERMISSION_DENIED_ML: PermissionDenied,
        /// the detector cannot tell where the marker is
        MarkerDetectorLocateFailedMl = -1000138001
            => XR_ERROR_MARKER_DETECTOR_LOCATE_FAILED_ML: Other,
        /// this kind of marker does not hold a value of that kind
        MarkerDetectorInvalidDataQueryMl = -1000138002
            => XR_ERROR_MARKER_DETECTOR_INVALID_DATA_QUERY_ML: InvalidArgument,
        /// the detector's settings contradict each other
        MarkerDetectorInvalidCreateInfoMl = -1000138003
            => XR_ERROR_MARKER_DETECTOR_INVALID_CREATE_INFO_ML: InvalidArgument,
        /// the detector has no marker with that identifier
        MarkerInvalidMl = -1000138004 => XR_ERROR_MARKER_INVALID_ML: InvalidArgument,
        /// this system cannot use the imported map of the surroundings
        LocalizationMapIncompatibleMl = -1000139000
            => XR_ERROR_LOCALIZATION_MAP_INCOMPATIBLE_ML: Unsupported,
        /// the device does not have that map of the surroundings
        LocalizationMapUnavailableMl = -1000139001
            => XR_ERROR_LOCALIZATION_MAP_UNAVAILABLE_ML: NotFound,
        /// the service for maps of the surroundings failed; it may work later
        LocalizationMapFailMl = -1000139002 => XR_ERROR_LOCALIZATION_MAP_FAIL_ML: Other,
        /// the application has not been allowed to move maps in or out
        LocalizationMapImportExportPermissionDeniedMl = -1000139003
            => XR_ERROR_LOCALIZATION_MAP_IMPORT_EXPORT_PERMISSION_DENIED_ML: PermissionDenied,
        /// the application has not been allowed to manage maps
        LocalizationMapPermissionDeniedMl = -1000139004
            => XR_ERROR_LOCALIZATION_MAP_PERMISSION_DENIED_ML: PermissionDenied,
        /// the device has that map of the surroundings already
        LocalizationMapAlreadyExistsMl = -1000139005
            => XR_ERROR_LOCALIZATION_MAP_ALREADY_EXISTS_ML: AlreadyExists,
        /// only a map that is stored on the device can be taken out
        LocalizationMapCannotExportCloudMapMl = -1000139006
            => XR_ERROR_LOCALIZATION_MAP_CANNOT_EXPORT_CLOUD_MAP_ML: Unsupported,
        /// the application has not been allowed to use anchors
        SpatialAnchorsPermissionDeniedMl = -1000140000
            => XR_ERROR_SPATIAL_ANCHORS_PERMISSION_DENIED_ML: PermissionDenied,
        /// the device has not yet found its position in a map
        SpatialAnchorsNotLocalizedMl = -1000140001
            => XR_ERROR_SPATIAL_ANCHORS_NOT_LOCALIZED_ML: InvalidState,
        /// the point lies beyond the area that has been mapped
        SpatialAnchorsOutOfMapBoundsMl = -1000140002
            => XR_ERROR_SPATIAL_ANCHORS_OUT_OF_MAP_BOUNDS_ML: InvalidArgument,
        /// the runtime cannot tell where the anchor's base space is
        SpatialAnchorsSpaceNotLocatableMl = -1000140003
            => XR_ERROR_SPATIAL_ANCHORS_SPACE_NOT_LOCATABLE_ML: Other,
        /// the storage has no anchor with that identifier
        SpatialAnchorsAnchorNotFoundMl = -1000141000
            => XR_ERROR_SPATIAL_ANCHORS_ANCHOR_NOT_FOUND_ML: NotFound,
        /// no stored anchor is called that
        SpatialAnchorNameNotFoundMsft = -1000142001
            => XR_ERROR_SPATIAL_ANCHOR_NAME_NOT_FOUND_MSFT: NotFound,
        /// an anchor cannot be stored under that text
        SpatialAnchorNameInvalidMsft = -1000142002
            => XR_ERROR_SPATIAL_ANCHOR_NAME_INVALID_MSFT: InvalidArgument,
        /// the marker holds raw bytes, so no text was returned
        SceneMarkerDataNotStringMsft = 1000147000 => XR_SCENE_MARKER_DATA_NOT_STRING_MSFT: Warning,
        /// too little of the room has been mapped to share or load the anchor
        SpaceMappingInsufficientFb = -1000169000 => XR_ERROR_SPACE_MAPPING_INSUFFICIENT_FB: Other,
        /// the shared anchors arrived, but could not be matched to this room
        SpaceLocalizationFailedFb = -1000169001 => XR_ERROR_SPACE_LOCALIZATION_FAILED_FB: Other,
        /// the anchor service did not answer in the time allowed
        SpaceNetworkTimeoutFb = -1000169002 => XR_ERROR_SPACE_NETWORK_TIMEOUT_FB: TimedOut,
        /// the exchange with the anchor service went wrong
        SpaceNetworkRequestFailedFb = -1000169003 => XR_ERROR_SPACE_NETWORK_REQUEST_FAILED_FB: Io,
        /// the device's settings keep spatial data from being stored online
        SpaceCloudStorageDisabledFb = -1000169004
            => XR_ERROR_SPACE_CLOUD_STORAGE_DISABLED_FB: PermissionDenied,
        /// the system is short of capacity for anchors; it may work later
        SpaceInsufficientResourcesMeta = -1000259000
            => XR_ERROR_SPACE_INSUFFICIENT_RESOURCES_META: Exhausted,
        /// there is no room to save another anchor
        SpaceStorageAtCapacityMeta = -1000259001
            => XR_ERROR_SPACE_STORAGE_AT_CAPACITY_META: Exhausted,
        /// the headset has not seen enough of the room
        SpaceInsufficientViewMeta = -1000259002 => XR_ERROR_SPACE_INSUFFICIENT_VIEW_META: Other,
        /// the application has not been allowed to use spatial data
        SpacePermissionInsufficientMeta = -1000259003
            => XR_ERROR_SPACE_PERMISSION_INSUFFICIENT_META: PermissionDenied,
        /// anchor requests are coming too fast; slow down
        SpaceRateLimitedMeta = -1000259004 => XR_ERROR_SPACE_RATE_LIMITED_META: Busy,
        /// the cameras need more light to recognize the room
        SpaceTooDarkMeta = -1000259005 => XR_ERROR_SPACE_TOO_DARK_META: Other,
        /// the cameras need less light to recognize the room
        SpaceTooBrightMeta = -1000259006 => XR_ERROR_SPACE_TOO_BRIGHT_META: Other,
        /// the colour table's length does not follow from its resolution and channels
        PassthroughColorLutBufferSizeMismatchMeta = -1000266000
            => XR_ERROR_PASSTHROUGH_COLOR_LUT_BUFFER_SIZE_MISMATCH_META: InvalidArgument,
        /// the first depth map has not been produced; ask again next frame
        EnvironmentDepthNotAvailableMeta = 1000291000
            => XR_ENVIRONMENT_DEPTH_NOT_AVAILABLE_META: Pending,
        /// the runtime has no 3D model with that identifier
        RenderModelIdInvalidExt = -1000300000
            => XR_ERROR_RENDER_MODEL_ID_INVALID_EXT: InvalidArgument,
        /// the runtime cannot supply the 3D model's data
        RenderModelAssetUnavailableExt = -1000300001
            => XR_ERROR_RENDER_MODEL_ASSET_UNAVAILABLE_EXT: NotFound,
        /// the 3D model uses a part of glTF that the application did not declare
        RenderModelGltfExtensionRequiredExt = -1000300002
            => XR_ERROR_RENDER_MODEL_GLTF_EXTENSION_REQUIRED_EXT: Unsupported,
        /// the 3D model is not that of an input device
        NotInteractionRenderModelExt = -1000301000
            => XR_ERROR_NOT_INTERACTION_RENDER_MODEL_EXT: InvalidArgument,
        /// that area of tracking has been given its priority before
        HintAlreadySetQcom = -1000306000 => XR_ERROR_HINT_ALREADY_SET_QCOM: AlreadyExists,
        /// the call needs an anchor, and was given another kind of space
        NotAnAnchorHtc = -1000319000 => XR_ERROR_NOT_AN_ANCHOR_HTC: InvalidArgument,
        /// nothing that was sensed has that identifier
        SpatialEntityIdInvalidBd = -1000389000
            => XR_ERROR_SPATIAL_ENTITY_ID_INVALID_BD: InvalidArgument,
        /// the system's service for sensing the room is not running
        SpatialSensingServiceUnavailableBd = -1000389001
            => XR_ERROR_SPATIAL_SENSING_SERVICE_UNAVAILABLE_BD: NoDevice,
        /// this kind of sensed object cannot be anchored
        AnchorNotSupportedForEntityBd = -1000389002
            => XR_ERROR_ANCHOR_NOT_SUPPORTED_FOR_ENTITY_BD: Unsupported,
        /// no stored or shared anchor has that identifier
        SpatialAnchorNotFoundBd = -1000390000 => XR_ERROR_SPATIAL_ANCHOR_NOT_FOUND_BD: NotFound,
        /// the anchor service did not answer in the time allowed
        SpatialAnchorSharingNetworkTimeoutBd = -1000391000
            => XR_ERROR_SPATIAL_ANCHOR_SHARING_NETWORK_TIMEOUT_BD: TimedOut,
        /// the anchor service did not accept the user's login
        SpatialAnchorSharingAuthenticationFailureBd = -1000391001
            => XR_ERROR_SPATIAL_ANCHOR_SHARING_AUTHENTICATION_FAILURE_BD: PermissionDenied,
        /// the anchor service is out of reach
        SpatialAnchorSharingNetworkFailureBd = -1000391002
            => XR_ERROR_SPATIAL_ANCHOR_SHARING_NETWORK_FAILURE_BD: Disconnected,
        /// the shared anchor could not be matched to this room
        SpatialAnchorSharingLocalizationFailBd = -1000391003
            => XR_ERROR_SPATIAL_ANCHOR_SHARING_LOCALIZATION_FAIL_BD: Other,
        /// too little of the room has been mapped to share the anchor
        SpatialAnchorSharingMapInsufficientBd = -1000391004
            => XR_ERROR_SPATIAL_ANCHOR_SHARING_MAP_INSUFFICIENT_BD: Other,
        /// the scan of the room did not run to its end
        SceneCaptureFailureBd = -1000392000 => XR_ERROR_SCENE_CAPTURE_FAILURE_BD: Other,
        /// the runtime cannot tell where the base space is at that time
        SpaceNotLocatableExt = -1000429000 => XR_ERROR_SPACE_NOT_LOCATABLE_EXT: Other,
        /// the application has not been allowed to look for surfaces
        PlaneDetectionPermissionDeniedExt = -1000429001
            => XR_ERROR_PLANE_DETECTION_PERMISSION_DENIED_EXT: PermissionDenied,
        /// the arguments mix different kinds of tracked object
        MismatchingTrackableTypeAndroid = -1000455000
            => XR_ERROR_MISMATCHING_TRACKABLE_TYPE_ANDROID: InvalidArgument,
        /// this kind of tracked object cannot do that
        TrackableTypeNotSupportedAndroid = -1000455001
            => XR_ERROR_TRACKABLE_TYPE_NOT_SUPPORTED_ANDROID: Unsupported,
        /// no stored anchor has that UUID
        AnchorIdNotFoundAndroid = -1000457000 => XR_ERROR_ANCHOR_ID_NOT_FOUND_ANDROID: NotFound,
        /// the anchor has been stored, or queued for it, before
        AnchorAlreadyPersistedAndroid = -1000457001
            => XR_ERROR_ANCHOR_ALREADY_PERSISTED_ANDROID: AlreadyExists,
        /// the anchor can be stored only while its position is known
        AnchorNotTrackingAndroid = -1000457002
            => XR_ERROR_ANCHOR_NOT_TRACKING_ANDROID: InvalidState,
        /// the stored anchors are still being read
        PersistedDataNotReadyAndroid = -1000457003
            => XR_ERROR_PERSISTED_DATA_NOT_READY_ANDROID: Busy,
        /// the system's tracker is still starting
        ServiceNotReadyAndroid = -1000458000 => XR_ERROR_SERVICE_NOT_READY_ANDROID: Busy,
        /// the asynchronous work has not finished; poll it and ask again
        FuturePendingExt = -1000469001 => XR_ERROR_FUTURE_PENDING_EXT: Pending,
        /// the asynchronous work is unknown, cancelled, or collected already
        FutureInvalidExt = -1000469002 => XR_ERROR_FUTURE_INVALID_EXT: InvalidArgument,
        /// the application has not been allowed to control the system's messages
        SystemNotificationPermissionDeniedMl = -1000473000
            => XR_ERROR_SYSTEM_NOTIFICATION_PERMISSION_DENIED_ML: PermissionDenied,
        /// this edition of the device does not let its messages be suppressed
        SystemNotificationIncompatibleSkuMl = -1000473001
            => XR_ERROR_SYSTEM_NOTIFICATION_INCOMPATIBLE_SKU_ML: Unsupported,
        /// the application has not been allowed to scan the room
        WorldMeshDetectorPermissionDeniedMl = -1000474000
            => XR_ERROR_WORLD_MESH_DETECTOR_PERMISSION_DENIED_ML: PermissionDenied,
        /// the runtime cannot tell where the scan's base space is
        WorldMeshDetectorSpaceNotLocatableMl = -1000474001
            => XR_ERROR_WORLD_MESH_DETECTOR_SPACE_NOT_LOCATABLE_ML: Other,
        /// the application has not been allowed to watch the user's face
        FacialExpressionPermissionDeniedMl = 1000482000
            => XR_ERROR_FACIAL_EXPRESSION_PERMISSION_DENIED_ML: PermissionDenied,
        /// the exchange that finds nearby headsets went wrong
        ColocationDiscoveryNetworkFailedMeta = -1000571001
            => XR_ERROR_COLOCATION_DISCOVERY_NETWORK_FAILED_META: Io,
        /// the device has no means at present of finding nearby headsets
        ColocationDiscoveryNoDiscoveryMethodMeta = -1000571002
            => XR_ERROR_COLOCATION_DISCOVERY_NO_DISCOVERY_METHOD_META: Unsupported,
        /// the headset was announcing itself before this call
        ColocationDiscoveryAlreadyAdvertisingMeta = 1000571003
            => XR_COLOCATION_DISCOVERY_ALREADY_ADVERTISING_META: Warning,
        /// the headset was looking for others before this call
        ColocationDiscoveryAlreadyDiscoveringMeta = 1000571004
            => XR_COLOCATION_DISCOVERY_ALREADY_DISCOVERING_META: Warning,
        /// no set of shared anchors has that UUID
        SpaceGroupNotFoundMeta = -1000572002 => XR_ERROR_SPACE_GROUP_NOT_FOUND_META: NotFound,
        /// the anchor belongs to another session
        AnchorNotOwnedByCallerAndroid = -1000701000
            => XR_ERROR_ANCHOR_NOT_OWNED_BY_CALLER_ANDROID: PermissionDenied,
        /// the system cannot do that kind of sensing, such as finding planes
        SpatialCapabilityUnsupportedExt = -1000740001
            => XR_ERROR_SPATIAL_CAPABILITY_UNSUPPORTED_EXT: Unsupported,
        /// nothing that was sensed has that identifier
        SpatialEntityIdInvalidExt = -1000740002
            => XR_ERROR_SPATIAL_ENTITY_ID_INVALID_EXT: InvalidArgument,
        /// the snapshot holds no data with that identifier
        SpatialBufferIdInvalidExt = -1000740003
            => XR_ERROR_SPATIAL_BUFFER_ID_INVALID_EXT: InvalidArgument,
        /// that kind of sensing does not yield that kind of data here
        SpatialComponentUnsupportedForCapabilityExt = -1000740004
            => XR_ERROR_SPATIAL_COMPONENT_UNSUPPORTED_FOR_CAPABILITY_EXT: Unsupported,
        /// the settings for a kind of sensing are empty, repeated or wrong
        SpatialCapabilityConfigurationInvalidExt = -1000740005
            => XR_ERROR_SPATIAL_CAPABILITY_CONFIGURATION_INVALID_EXT: InvalidArgument,
        /// the context was created without asking for that kind of data
        SpatialComponentNotEnabledExt = -1000740006
            => XR_ERROR_SPATIAL_COMPONENT_NOT_ENABLED_EXT: InvalidState,
        /// the system does not offer that kind of storage for anchors
        SpatialPersistenceScopeUnsupportedExt = -1000763001
            => XR_ERROR_SPATIAL_PERSISTENCE_SCOPE_UNSUPPORTED_EXT: Unsupported,
        /// the object cannot be kept in that kind of storage
        SpatialPersistenceScopeIncompatibleExt = -1000781001
            => XR_ERROR_SPATIAL_PERSISTENCE_SCOPE_INCOMPATIBLE_EXT: InvalidArgument,
    }
}

//! What points to each domain of the catalog. This is the one list of clues.

use super::format::Format::{self, Dated, Esp, Ffmpeg, Host, Kernel, Nrf5, Zephyr};

/// The clues to one domain. The strings of words are lists, with spaces between their items.
#[derive(Debug)]
pub struct Clues {
    pub domain: &'static str,
    /// How the library's functions start. A prefix with no `_` needs a capital after it, and one
    /// with `_` only inside is a whole name.
    pub calls: &'static str,
    /// Words that name the library, in lower case. Each matches one part of an identifier or two
    /// parts in a row, so `levelzero` matches `Level Zero`, `level_zero` and `LevelZeroDevice`.
    pub names: &'static str,
    /// Words of the library's field, matched in the same way. Other libraries use them too.
    pub topics: &'static str,
    /// Words that speak against the domain, matched in the same way.
    pub against: &'static str,
    /// The format of log in which most codes are this domain's.
    pub home: Option<Format>,
    /// Formats in which its codes also appear.
    pub seen_in: &'static [Format],
    /// Whether its errno is that of whichever system the program runs on.
    pub has_hosts_errno: bool,
    /// Whether a program of the same name exits with these codes.
    pub is_exit_status: bool,
    /// From 0 to 3: how often a bare number is this domain's. It settles ties.
    pub rank: i32,
}

pub const NONE: Clues = Clues {
    domain: "",
    calls: "",
    names: "",
    topics: "",
    against: "",
    home: None,
    seen_in: &[],
    has_hosts_errno: false,
    is_exit_status: false,
    rank: 0,
};

/// Words that show a number to be from a list that the catalog lacks.
pub const FOREIGN: &str = "exit exited exitcode http hresult ntstatus getlasterror win32 winerror \
    winsock wsa osstatus nserror errordomain mysql mongodb postgres ora openssl gnutls ssh libssh2 \
    getaddrinfo gai gaierror spiffs segfault jsonrpc makefile npm egl glfw opengl directx d3d11 d3d12 \
    nvenc nvdec cuvid nvjpeg npp optix cupti trt tensorrt miopen hipblas hipfft hiprtc hipsparse \
    opencv portaudio mediacodec radiolib httpclient pubsubclient xid bluetoothgatt smp";

const SOCKETS: &str = "socket sock connect recv send sendto poll select bind accept tcp udp";
const TLS: &str = "tls ssl dtls handshake x509 cert certificate";
/// Wi-Fi and other protocols also give a reason when they disconnect, and pairing has its own codes.
const NO_LINK_LAYER: &str = "wifi wlan sta ssid bssid deauthenticated disassociated mqtt reset wakeup \
    websocket pairingfailed securityfailed";

#[rustfmt::skip]
pub const CATALOG: &[Clues] = &[
    // errno, as it is and negated.
    Clues { domain: "errno-linux", names: "errno oserror",
        topics: "linux syscall ioctl mmap epoll usr home var tmp proc",
        home: Some(Host), seen_in: &[Kernel, Dated], has_hosts_errno: true, rank: 2,
        ..NONE },
    Clues { domain: "errno-newlib", names: "errno oserror newlib", topics: "lwip esp wificlient networkclient sock recv accept",
        seen_in: &[Esp], rank: 3, ..NONE },
    Clues { domain: "errno-zephyr", names: "errno", topics: "zephyr zsock",
        seen_in: &[Zephyr], rank: 1, ..NONE },
    Clues { domain: "linux-kernel", calls: "snd_ devm_ drm_ request_firmware_ request_irq usb_submit_ regmap_ io_uring_",
        names: "errno probeof dmesg urb drm amdgpu radeon nouveau \
            i915 nvrm iwlwifi brcmfmac ath10k ath11k xhci dwc2 dwc3 uvcvideo nvme ext4 btrfs f2fs jffs2 ubi ubifs \
            squashfs asoc alsa mmc0 mmc1 mmcblk hci0 acpi libbpf",
        topics: "linux probe driver regulator ioctl", home: Some(Kernel), rank: 3, ..NONE },
    Clues { domain: "zephyr", calls: "bt_ k_ zsock_ net_if_ net_context_ net_mgmt lte_lc_ nrf_modem_ nrf_cloud_ \
            settings_load settings_save_one settings_subsys_init fs_mount fs_open fs_write fs_read flash_area_ \
            flash_write flash_erase nvs_mount nvs_write nvs_read gpio_pin_ sensor_sample_ sensor_channel_ \
            sensor_attr_ i2c_write_dt i2c_write_read_dt i2c_burst_ i2c_reg_ spi_transceive adc_channel_setup \
            pm_device_ usb_enable lorawan_ disk_access_",
        names: "errno zephyr", topics: "bluetooth advertising scanning mqtt lwm2m coap modem socket",
        home: Some(Zephyr), rank: 2, ..NONE },

    // Chip SDKs and kernels.
    Clues { domain: "esp-idf", calls: "esp_ ESP_ nvs_ sdmmc_ spi_bus_ i2c_master_ i2c_driver_ httpd_start ledc_ twai_",
        names: "espidf esperr espnow", topics: "esp ino nvs ota camera wifi", home: Some(Esp), rank: 2, ..NONE },
    Clues { domain: "nrf", calls: "sd_ble_ sd_softdevice_ sd_flash_ sd_app_ sd_power_ nrf_ app_timer_ app_uart_ pm_peer_ \
            ble_nus_ ble_advertising_ ble_advdata_ ble_conn_params_ ble_db_discovery_",
        names: "softdevice nrferror apperror", topics: "nrf nordic hvx", home: Some(Nrf5), rank: 1, ..NONE },
    Clues { domain: "stm32-hal", calls: "HAL_", names: "halstatus halerror", topics: "hal stm32",
        against: "errorcode geterror", rank: 1, ..NONE },
    Clues { domain: "stm32-i2c", calls: "HAL_I2C_GetError HAL_I2C_ErrorCallback",
        names: "hi2c hi2c1 hi2c2 hi2c3", topics: "i2c errorcode stm32 hal", ..NONE },
    Clues { domain: "stm32-uart", calls: "HAL_UART_GetError HAL_UART_ErrorCallback",
        names: "huart", topics: "uart usart errorcode stm32 hal", ..NONE },
    Clues { domain: "pico-sdk", calls: "cyw43_ pico_ flash_safe_ i2c_write_blocking i2c_read_blocking \
            i2c_write_timeout_us i2c_read_timeout_us",
        names: "cyw43 picosdk", topics: "pico rp2040 rp2350", ..NONE },
    Clues { domain: "cmsis-driver", calls: "ARM_ Driver_", names: "cmsisdriver", topics: "cmsis", ..NONE },
    Clues { domain: "cmsis-rtos2", calls: "os", names: "rtos2 cmsisrtos rtx", topics: "cmsis rtos", ..NONE },
    Clues { domain: "threadx", calls: "tx_thread_ tx_queue_ tx_mutex_ tx_semaphore_ tx_byte_ tx_block_ tx_event_ tx_timer_",
        names: "threadx azurertos", ..NONE },

    // Radio and network stacks.
    Clues { domain: "bluetooth-hci", calls: "hci_ bt_hci_ btm_", names: "hci rsn",
        topics: "reason disconnected disconnect link bluetooth ble bt random public opcode",
        against: NO_LINK_LAYER, seen_in: &[Zephyr, Nrf5], rank: 1, ..NONE },
    Clues { domain: "bluetooth-att", calls: "att_ bt_att_", names: "att gatt gattc gatts",
        topics: "characteristic ccc cccd subscribe bluetooth ble", against: "reason rsn", ..NONE },
    Clues { domain: "nimble", calls: "ble_gap_ ble_gattc_ ble_gatts_ ble_hs_ ble_store_ ble_sm_ ble_l2cap_ ble_att_ ble_svc_",
        names: "nimble mynewt", topics: "ble reason disconnect disconnected adv advertisement",
        against: NO_LINK_LAYER, seen_in: &[Esp], ..NONE },
    Clues { domain: "openthread", calls: "ot", names: "openthread oterror otbr",
        topics: "joiner commissioner dataset srp coap", ..NONE },
    Clues { domain: "lwip", calls: "lwip_ netconn_ altcp_ pbuf_ dns_gethostbyname tcp_bind tcp_connect \
            tcp_write tcp_output tcp_close tcp_client_ tcp_server_ udp_bind udp_connect udp_send udp_sendto dhcp_start",
        names: "lwip asynctcp pcb", topics: SOCKETS, seen_in: &[Esp], rank: 1, ..NONE },
    Clues { domain: "curl", calls: "curl_", names: "curl libcurl curlcode pycurl", is_exit_status: true, rank: 1, ..NONE },
    Clues { domain: "canonical", calls: "grpc_ pw_", names: "grpc absl pigweed", topics: "rpc", ..NONE },

    // Cryptography. Most numbers mean the same in both versions of Mbed TLS.
    Clues { domain: "mbedtls-3", calls: "mbedtls_", names: "mbedtls polarssl", topics: TLS,
        seen_in: &[Esp, Zephyr], rank: 2, ..NONE },
    Clues { domain: "mbedtls-2", calls: "mbedtls_", names: "mbedtls polarssl", topics: TLS,
        seen_in: &[Esp, Zephyr], rank: 1, ..NONE },
    Clues { domain: "wolfssl", calls: "wolfSSL_ wc_", names: "wolfssl wolfcrypt cyassl", topics: TLS, ..NONE },
    Clues { domain: "psa-crypto", calls: "psa_", names: "psa", topics: "crypto tfm key", seen_in: &[Zephyr], rank: 1, ..NONE },

    // Storage and data.
    Clues { domain: "littlefs", calls: "lfs_", names: "littlefs lfs", topics: "mount filesystem", rank: 1, ..NONE },
    Clues { domain: "fatfs", calls: "f_mount f_unmount f_open f_close f_read f_write f_lseek f_sync f_truncate f_stat \
            f_unlink f_rename f_mkdir f_opendir f_readdir f_chdir f_getfree f_mkfs f_fdisk",
        names: "fatfs fresult vfsfat", topics: "fat mount sd sdcard", rank: 1, ..NONE },
    Clues { domain: "sqlite", calls: "sqlite3_",
        names: "sqlite", topics: "sql database db", rank: 1, ..NONE },
    Clues { domain: "zlib", names: "zlib inflate deflate uncompress compress2 gzread gzwrite whiledecompressing",
        topics: "gzip gunzip unzip decompress decompressing decompression compress", rank: 1, ..NONE },
    Clues { domain: "ffmpeg", calls: "av_ avcodec_ avformat_ avio_ avfilter_ swr_ sws_",
        names: "ffmpeg libav averror avcodec avformat libavcodec libavformat",
        topics: "codec decoder encoder demuxer muxer", home: Some(Ffmpeg), has_hosts_errno: true, ..NONE },
    Clues { domain: "libusb", calls: "libusb_ rtlsdr_", names: "libusb usbclaim",
        topics: "usb claim bulk transfer", rank: 1, ..NONE },

    // Khronos and oneAPI.
    Clues { domain: "opencl", calls: "cl", names: "opencl ocl clerror", topics: "cl gpu commandqueue workgroup buildprogram", rank: 2, ..NONE },
    Clues { domain: "vulkan", calls: "vk Vk vma", names: "vulkan vk dxvk", topics: "swapchain graphicspipeline physicaldevice commandbuffer descriptorset gpu", rank: 2, ..NONE },
    Clues { domain: "openxr", calls: "xr Xr", names: "openxr xr", topics: "vr hmd", ..NONE },
    Clues { domain: "level-zero", calls: "ze zes zet ze_", names: "levelzero l0 zeresult", topics: "oneapi sycl", ..NONE },

    // NVIDIA. The runtime and the driver share most numbers, and people call the runtime CUDA.
    Clues { domain: "cuda-runtime", calls: "cuda", names: "cuda cudart", topics: "gpu runtime", rank: 3, ..NONE },
    Clues { domain: "cuda-driver", calls: "cu", names: "curesult cudadriver driverapi", topics: "cuda gpu", rank: 1, ..NONE },
    Clues { domain: "cublas", calls: "cublas cublasLt", names: "cublas", topics: "gemm", ..NONE },
    Clues { domain: "cudnn", calls: "cudnn", names: "cudnn", ..NONE },
    Clues { domain: "cufft", calls: "cufft", names: "cufft", topics: "fft", ..NONE },
    Clues { domain: "curand", calls: "curand", names: "curand", ..NONE },
    Clues { domain: "cusolver", calls: "cusolver", names: "cusolver", ..NONE },
    Clues { domain: "cusparse", calls: "cusparse", names: "cusparse", ..NONE },
    Clues { domain: "nccl", calls: "nccl", names: "nccl rccl", ..NONE },
    Clues { domain: "nvml", calls: "nvml", names: "nvml pynvml", ..NONE },
    Clues { domain: "nvrtc", calls: "nvrtc", names: "nvrtc", ..NONE },

    // AMD.
    Clues { domain: "hip", calls: "hip", names: "hip rocm", topics: "gpu", rank: 1, ..NONE },
    Clues { domain: "hsa", calls: "hsa_", names: "hsa rocr rocdevice rocm", topics: "queue", ..NONE },
    Clues { domain: "rocblas", calls: "rocblas_", names: "rocblas", ..NONE },
    Clues { domain: "rocsparse", calls: "rocsparse_", names: "rocsparse", ..NONE },
];

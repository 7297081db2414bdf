//! Twelve functions that make five checked calls each, in turn to ESP-IDF, littlefs and lwIP.
//!
//! They are written out because the calls of one macro would all share a line.

use super::{Error, call};

#[inline(never)]
fn step_1() -> Result<(), Error> {
    call!(EspIdf, "nvs_flash_init", 0)?;
    call!(Littlefs, "lfs_format", 1)?;
    call!(Lwip, "dhcp_start", 2)?;
    call!(EspIdf, "nvs_open", 3)?;
    call!(Littlefs, "lfs_mount", 4)?;
    Ok(())
}

#[inline(never)]
fn step_2() -> Result<(), Error> {
    call!(Lwip, "dhcp_renew", 5)?;
    call!(EspIdf, "nvs_get_u32", 6)?;
    call!(Littlefs, "lfs_mkdir", 7)?;
    call!(Lwip, "dns_gethostbyname", 8)?;
    call!(EspIdf, "nvs_set_blob", 9)?;
    Ok(())
}

#[inline(never)]
fn step_3() -> Result<(), Error> {
    call!(Littlefs, "lfs_stat", 10)?;
    call!(Lwip, "tcp_bind", 11)?;
    call!(EspIdf, "nvs_commit", 12)?;
    call!(Littlefs, "lfs_file_open", 13)?;
    call!(Lwip, "tcp_connect", 14)?;
    Ok(())
}

#[inline(never)]
fn step_4() -> Result<(), Error> {
    call!(EspIdf, "esp_netif_init", 15)?;
    call!(Littlefs, "lfs_file_read", 16)?;
    call!(Lwip, "tcp_write", 17)?;
    call!(EspIdf, "esp_wifi_init", 18)?;
    call!(Littlefs, "lfs_file_write", 19)?;
    Ok(())
}

#[inline(never)]
fn step_5() -> Result<(), Error> {
    call!(Lwip, "tcp_output", 20)?;
    call!(EspIdf, "esp_wifi_set_mode", 21)?;
    call!(Littlefs, "lfs_file_seek", 22)?;
    call!(Lwip, "tcp_shutdown", 23)?;
    call!(EspIdf, "esp_wifi_start", 24)?;
    Ok(())
}

#[inline(never)]
fn step_6() -> Result<(), Error> {
    call!(Littlefs, "lfs_file_sync", 25)?;
    call!(Lwip, "tcp_close", 26)?;
    call!(EspIdf, "esp_wifi_connect", 27)?;
    call!(Littlefs, "lfs_file_truncate", 28)?;
    call!(Lwip, "udp_bind", 29)?;
    Ok(())
}

#[inline(never)]
fn step_7() -> Result<(), Error> {
    call!(EspIdf, "gpio_config", 30)?;
    call!(Littlefs, "lfs_file_close", 31)?;
    call!(Lwip, "udp_connect", 32)?;
    call!(EspIdf, "gpio_set_level", 33)?;
    call!(Littlefs, "lfs_dir_open", 34)?;
    Ok(())
}

#[inline(never)]
fn step_8() -> Result<(), Error> {
    call!(Lwip, "udp_send", 35)?;
    call!(EspIdf, "spi_bus_initialize", 36)?;
    call!(Littlefs, "lfs_dir_read", 37)?;
    call!(Lwip, "udp_sendto", 38)?;
    call!(EspIdf, "spi_device_transmit", 39)?;
    Ok(())
}

#[inline(never)]
fn step_9() -> Result<(), Error> {
    call!(Littlefs, "lfs_dir_close", 40)?;
    call!(Lwip, "pbuf_take", 41)?;
    call!(EspIdf, "i2c_new_master_bus", 42)?;
    call!(Littlefs, "lfs_rename", 43)?;
    call!(Lwip, "pbuf_copy", 44)?;
    Ok(())
}

#[inline(never)]
fn step_10() -> Result<(), Error> {
    call!(EspIdf, "uart_driver_install", 45)?;
    call!(Littlefs, "lfs_remove", 46)?;
    call!(Lwip, "igmp_joingroup", 47)?;
    call!(EspIdf, "esp_timer_create", 48)?;
    call!(Littlefs, "lfs_getattr", 49)?;
    Ok(())
}

#[inline(never)]
fn step_11() -> Result<(), Error> {
    call!(Lwip, "netconn_connect", 50)?;
    call!(EspIdf, "esp_ota_begin", 51)?;
    call!(Littlefs, "lfs_setattr", 52)?;
    call!(Lwip, "netconn_send", 53)?;
    call!(EspIdf, "esp_ota_write", 54)?;
    Ok(())
}

#[inline(never)]
fn step_12() -> Result<(), Error> {
    call!(Littlefs, "lfs_fs_size", 55)?;
    call!(Lwip, "netconn_recv", 56)?;
    call!(EspIdf, "esp_ota_end", 57)?;
    call!(Littlefs, "lfs_unmount", 58)?;
    call!(Lwip, "netconn_close", 59)?;
    Ok(())
}

#[inline(never)]
pub fn run() -> Result<(), Error> {
    step_1()?;
    step_2()?;
    step_3()?;
    step_4()?;
    step_5()?;
    step_6()?;
    step_7()?;
    step_8()?;
    step_9()?;
    step_10()?;
    step_11()?;
    step_12()
}

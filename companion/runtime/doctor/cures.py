"""What a page says to do about each kind of fault. The drivers' own words are in English, and go to the log."""

from companion.language import N_

CAMERA_CURES = {
    "starting": N_("Give it half a minute to start, and try again."),
    "absent": N_("Plug in a webcam, or switch the Pi off and check both ends of the camera's ribbon."),
    "busy": N_("Close any other program that is using it, or unplug it and plug it in again."),
    "unreachable": N_("Check that the camera is on and on this network, and check its address and password."),
    "stalled": N_("Check its cable or its network. Switch the Pi off before you touch a ribbon."),
    "unreadable": N_("What it sends is no picture. If it is a stream, choose Motion JPEG on the camera."),
    "software": N_("Its software is missing or broken. Run the installer again."),
}
PIN_CURES = {
    "settings": N_("Take gpio_chip out of the settings, and the table finds the pins by itself."),
    "software": N_("Run the installer again. If that does not help, run sudo apt full-upgrade."),
    "absent": N_("If the keys are not on a Raspberry Pi's header, name their chip in the settings, as gpio_chip."),
    "forbidden": N_("The table's user must be in the gpio group. The installer sees to that: run it again."),
    "busy": N_("Stop any other table, and turn off SPI, 1-Wire and I2S with sudo raspi-config."),
}

/* Stands in for the kernel's GPIO calls, under the real lgpio. Load it with LD_PRELOAD, and name a folder in
 * GPIO_WORLD. wires.py makes that folder and plays the wires:
 *
 *   gpiochipN     a chip, holding its label; one that is empty cannot be opened
 *   levels        a byte for each line's level
 *   line-N        a pipe for that line's edge events
 *   busy-N        another driver has the line
 *   edges         a byte for each rising edge of an output, with the line's number
 *   device-tree/  in place of /proc/device-tree, which says what board this is
 */
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <linux/gpio.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

#define LINES 54
#define MOST_FILES 4096

static unsigned char line_of[MOST_FILES];
static __u64 flags_of[LINES];

static int in_world(const char *name, int number, int flags) {
    char path[4096];
    int length = snprintf(path, sizeof path, "%s/%s", getenv("GPIO_WORLD"), name);
    if (number >= 0) snprintf(path + length, sizeof path - length, "%d", number);
    return syscall(SYS_openat, AT_FDCWD, path, flags | O_CLOEXEC, 0);
}

static int refuse(int reason) {
    errno = reason;
    return -1;
}

int open(const char *path, int flags, ...) {
    va_list more;
    va_start(more, flags);
    int mode = va_arg(more, int);
    va_end(more);
    if (!strncmp(path, "/proc/device-tree/", 18)) return in_world(path + 6, -1, flags);
    if (strncmp(path, "/dev/gpiochip", 13)) return syscall(SYS_openat, AT_FDCWD, path, flags, mode);
    int chip = in_world(path + 5, -1, flags);
    if (chip < 0 || lseek(chip, 0, SEEK_END) > 0) return chip;
    close(chip);
    return refuse(EACCES);
}
int open64(const char *path, int flags, ...) __attribute__((alias("open")));

/* With a level of -1 it only reads. */
static int level(unsigned char line, int wanted) {
    unsigned char was = 0, now = wanted;
    int levels = in_world("levels", -1, O_RDWR);
    pread(levels, &was, 1, line);
    if (wanted >= 0) pwrite(levels, &now, 1, line);
    close(levels);
    if (wanted > was) {
        int edges = in_world("edges", -1, O_WRONLY | O_APPEND);
        write(edges, &line, 1);
        close(edges);
    }
    return was;
}

static int take_line(struct gpio_v2_line_request *request) {
    unsigned line = request->offsets[0];
    if (request->num_lines != 1 || line >= LINES) return refuse(EINVAL);
    int busy = in_world("busy-", line, O_RDONLY);
    if (busy >= 0) return close(busy), refuse(EBUSY);
    request->fd = in_world("line-", line, O_RDWR | O_NONBLOCK);
    if (request->fd < 0 || request->fd >= MOST_FILES) return refuse(EMFILE);
    line_of[request->fd] = line;
    flags_of[line] = request->config.flags;
    if (flags_of[line] & GPIO_V2_LINE_FLAG_OUTPUT)
        level(line, request->config.num_attrs && request->config.attrs[0].attr.values & 1);
    return 0;
}

int ioctl(int file, unsigned long request, void *argument) {
    struct gpiochip_info *chip = argument;
    struct gpio_v2_line_info *info = argument;
    struct gpio_v2_line_values *values = argument;
    switch ((unsigned)request) {
    case GPIO_GET_CHIPINFO_IOCTL:
        *chip = (struct gpiochip_info){.name = "gpiochip", .lines = LINES};
        return pread(file, chip->label, sizeof chip->label - 1, 0) > 0 ? 0 : refuse(ENOTTY);
    case GPIO_V2_GET_LINEINFO_IOCTL:
        if (info->offset >= LINES) return refuse(EINVAL);
        *info = (struct gpio_v2_line_info){.offset = info->offset, .flags = flags_of[info->offset]};
        return 0;
    case GPIO_V2_GET_LINE_IOCTL:
        return take_line(argument);
    case GPIO_V2_LINE_GET_VALUES_IOCTL:
        values->bits = level(line_of[file % MOST_FILES], -1);
        return 0;
    case GPIO_V2_LINE_SET_VALUES_IOCTL:
        if (!(flags_of[line_of[file % MOST_FILES]] & GPIO_V2_LINE_FLAG_OUTPUT)) return refuse(EPERM);
        level(line_of[file % MOST_FILES], values->bits & 1);
        return 0;
    }
    return syscall(SYS_ioctl, file, request, argument);
}

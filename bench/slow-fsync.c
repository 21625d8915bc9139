// Preloaded into a server, it makes each fsync take FSYNC_MS longer, as on a slow disk. The real one is still made.
#define _GNU_SOURCE
#include <errno.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

static int slowly(long call, int file) {
    struct timespec left = {FSYNC_MS / 1000, FSYNC_MS % 1000 * 1000000L};
    while (nanosleep(&left, &left) != 0 && errno == EINTR) {
    }
    return syscall(call, file);
}

int fsync(int file) {
    return slowly(SYS_fsync, file);
}

int fdatasync(int file) {
    return slowly(SYS_fdatasync, file);
}

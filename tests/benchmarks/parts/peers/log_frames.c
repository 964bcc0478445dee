/* Preloaded into an SDL2 program, this writes the game's own frame-log columns for each frame that it shows. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static double read_clock(clockid_t which) {
    struct timespec value;
    clock_gettime(which, &value);
    return value.tv_sec + value.tv_nsec * 1e-9;
}

static void present(const char *function, void *argument) {
    static void *sdl;
    static FILE *rows;
    static int nested; /* SDL's renderer may itself swap the window */
    if (!sdl) {
        sdl = dlopen("libSDL2-2.0.so.0", RTLD_LAZY);
        rows = fopen(getenv("FRAME_LOG"), "w");
        setlinebuf(rows);
        fputs("unix_time,cpu,main_cpu\n", rows);
    }
    void (*real)(void *) = dlsym(sdl, function);
    nested++;
    real(argument);
    if (--nested == 0)
        fprintf(rows, "%f,%f,%f\n", read_clock(CLOCK_REALTIME), read_clock(CLOCK_PROCESS_CPUTIME_ID),
                read_clock(CLOCK_THREAD_CPUTIME_ID));
}

void SDL_RenderPresent(void *renderer) { present(__func__, renderer); }
void SDL_GL_SwapWindow(void *window) { present(__func__, window); }

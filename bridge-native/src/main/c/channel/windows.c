/* The link on Windows: an unnamed file mapping and three events, which the JVM inherits. Each side holds the other's process. */
#include "system.h"

#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

#include "protocol.h"

enum { LONGEST_TEXT = 32768, CLOSE_MILLISECONDS = 60000, MAPPING_TRIES = 10 };

/* What the JVM inherits. WindowsConnection.java takes the first five in this order. */
enum { MEMORY, TO_JVM, FROM_JVM, CLOSING, PROGRAM, NO_INPUT, MESSAGES, HANDLES };

struct link {
    char *memory;
    HANDLE handles[HANDLES], jvm;
};

/* Too large for a program's stack. */
struct paths {
    wchar_t home[LONGEST_TEXT], java[LONGEST_TEXT], scratch[LONGEST_TEXT], command[LONGEST_TEXT];
};

static bool is_valid(HANDLE handle) {
    return handle && handle != INVALID_HANDLE_VALUE;
}

static bool append(wchar_t text[LONGEST_TEXT], const wchar_t *more) {
    return wcslen(text) + wcslen(more) < LONGEST_TEXT && wcscat(text, more);
}

static bool variable(const wchar_t *name, wchar_t value[LONGEST_TEXT]) {
    DWORD length = GetEnvironmentVariableW(name, value, LONGEST_TEXT);
    return length > 0 && length < LONGEST_TEXT;
}

/* Looks only in the PATH's folders: a game's own may hold anything. */
static bool on_path(const wchar_t *name, wchar_t found[LONGEST_TEXT], wchar_t scratch[LONGEST_TEXT]) {
    return variable(L"PATH", scratch) && SearchPathW(scratch, name, NULL, LONGEST_TEXT, found, NULL);
}

/* Takes so many names off the end of a file's path, and returns whether that leaves an installation. */
static bool is_home_after(int names, struct paths *paths) {
    if (!GetFullPathNameW(paths->home, LONGEST_TEXT, paths->scratch, NULL)) return false;
    for (wchar_t *last; names-- > 0 && (last = wcsrchr(paths->scratch, L'\\'));) *last = 0;
    wcscpy(paths->home, paths->scratch);
    return append(paths->scratch, L"\\lib\\jvm.options") && GetFileAttributesW(paths->scratch) != INVALID_FILE_ATTRIBUTES;
}

/* The installation of JGLIDE_LAUNCHER, or else the one that holds this library, or else the one on the PATH. */
static bool find_home(struct paths *paths) {
    if (variable(L"JGLIDE_LAUNCHER", paths->home)) return is_home_after(2, paths);
    HMODULE library;
    DWORD flags = GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT;
    if (GetModuleHandleExW(flags, (const wchar_t *)(void *)find_home, &library) && GetModuleFileNameW(library, paths->home, LONGEST_TEXT)
        && wcsstr(paths->home, L"\\native\\win") && is_home_after(4, paths)) return true;
    return on_path(L"jglide.cmd", paths->home, paths->scratch) && is_home_after(2, paths);
}

static bool find_java(struct paths *paths) {
    if (!variable(L"JAVA_HOME", paths->scratch)) return on_path(L"java.exe", paths->java, paths->scratch);
    /* People often set it with quotes. */
    wchar_t *end = paths->java;
    for (const wchar_t *next = paths->scratch; *next; next++) {
        if (*next != L'"') *end++ = *next;
    }
    return append(paths->java, L"\\bin\\java.exe");
}

/* The JVM's messages go here if the program has no standard error. */
static void log_path(wchar_t path[MAX_PATH + 32]) {
    GetTempPathW(MAX_PATH, path);
    wcscat(path, L"jglide.log");
}

static HANDLE inheritable(HANDLE handle) {
    HANDLE copy = NULL;
    DuplicateHandle(GetCurrentProcess(), handle, GetCurrentProcess(), &copy, 0, TRUE, DUPLICATE_SAME_ACCESS);
    return copy;
}

static bool create_handles(struct link *link) {
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    HANDLE *handles = link->handles, errors = GetStdHandle(STD_ERROR_HANDLE);
    DWORD shared = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    wchar_t log[MAX_PATH + 32];
    log_path(log);
    handles[MEMORY] = CreateFileMappingW(INVALID_HANDLE_VALUE, &inherited, PAGE_READWRITE, 0, SHARED_BYTES, NULL);
    for (int event = TO_JVM; event <= CLOSING; event++) handles[event] = CreateEventW(&inherited, event == CLOSING, FALSE, NULL);
    handles[PROGRAM] = OpenProcess(SYNCHRONIZE, TRUE, GetCurrentProcessId());
    handles[NO_INPUT] = CreateFileW(L"NUL", GENERIC_READ, shared, &inherited, OPEN_EXISTING, 0, NULL);
    handles[MESSAGES] = is_valid(errors) ? inheritable(errors) : CreateFileW(log, GENERIC_WRITE, shared, &inherited, CREATE_ALWAYS, 0, NULL);
    for (int i = 0; i < HANDLES; i++) {
        if (!is_valid(handles[i])) return false;
    }
    return true;
}

/* Finds a free range and maps both views into it. Another thread may take the range in between. */
static bool map(struct link *link) {
    for (int tries = 0; tries < MAPPING_TRIES && !link->memory; tries++) {
        char *start = VirtualAlloc(NULL, SHARED_BYTES + RING_BYTES, MEM_RESERVE, PAGE_NOACCESS);
        if (!start || !VirtualFree(start, 0, MEM_RELEASE)) return false;
        if (!MapViewOfFileEx(link->handles[MEMORY], FILE_MAP_WRITE, 0, 0, SHARED_BYTES, start)) continue;
        if (MapViewOfFileEx(link->handles[MEMORY], FILE_MAP_WRITE, 0, RING, RING_BYTES, start + SHARED_BYTES)) link->memory = start;
        else UnmapViewOfFile(start);
    }
    return link->memory;
}

/* The options are those of jglide.cmd that drawing needs. */
static bool write_command(struct paths *paths, const struct link *link, const char *const settings[]) {
    wchar_t *command = paths->command, *scratch = paths->scratch;
    if (!variable(L"JGLIDE_OPTS", scratch)) scratch[0] = 0;
    const HANDLE *handles = link->handles;
    bool fits = _snwprintf(command, LONGEST_TEXT - 1,
        L"\"%ls\" \"@%ls\\lib\\jvm.options\" \"@%ls\\lib\\windows.options\" \"-Djava.library.path=%ls\\lib\\native\\java\""
        L" %ls -Djglide.handles=%ld,%ld,%ld,%ld,%ld -cp \"%ls\\lib\\*\" jglide.tools.cli.Main serve",
        paths->java, paths->home, paths->home, paths->home, scratch,
        HandleToLong(handles[MEMORY]), HandleToLong(handles[TO_JVM]), HandleToLong(handles[FROM_JVM]),
        HandleToLong(handles[CLOSING]), HandleToLong(handles[PROGRAM]), paths->home) > 0;
    for (; fits && *settings; settings++) {
        fits = MultiByteToWideChar(CP_ACP, 0, *settings, -1, scratch, LONGEST_TEXT) && append(command, L" \"")
            && append(command, scratch) && append(command, L"\"");
    }
    return fits;
}

/* In a process group of its own the JVM outlives a Ctrl-C, and so can finish the trace. */
static bool launch(struct link *link, struct paths *paths) {
    HANDLE output = link->handles[MESSAGES];
    STARTUPINFOEXW start = {.StartupInfo = {.cb = sizeof start, .dwFlags = STARTF_USESTDHANDLES,
        .hStdInput = link->handles[NO_INPUT], .hStdOutput = output, .hStdError = output}};
    SIZE_T bytes = sizeof paths->scratch;
    start.lpAttributeList = (void *)paths->scratch;
    if (!InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0, &bytes)) return false;
    DWORD mode, flags = EXTENDED_STARTUPINFO_PRESENT | CREATE_NEW_PROCESS_GROUP | (GetConsoleMode(output, &mode) ? 0 : CREATE_NO_WINDOW);
    PROCESS_INFORMATION jvm;
    bool started = UpdateProcThreadAttribute(
            start.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, link->handles, sizeof link->handles, NULL, NULL)
        && CreateProcessW(paths->java, paths->command, NULL, NULL, TRUE, flags, NULL, NULL, &start.StartupInfo, &jvm);
    DeleteProcThreadAttributeList(start.lpAttributeList);
    if (!started) return false;
    CloseHandle(jvm.hThread);
    link->jvm = jvm.hProcess;
    /* The program's own children have no business with them. */
    for (int i = 0; i < HANDLES; i++) SetHandleInformation(link->handles[i], HANDLE_FLAG_INHERIT, 0);
    return true;
}

struct link *link_open(const char *const settings[], char *failure, size_t failure_bytes) {
    struct link *link = calloc(1, sizeof *link);
    struct paths *paths = calloc(1, sizeof *paths);
    if (!link || !paths || !create_handles(link) || !map(link)) {
        snprintf(failure, failure_bytes, "cannot share memory with Java (error %lu)", GetLastError());
    } else if (!find_home(paths)) {
        snprintf(failure, failure_bytes, "cannot find jglide. Put its bin folder on the PATH, or set JGLIDE_LAUNCHER to its jglide.cmd");
    } else if (!find_java(paths) || !write_command(paths, link, settings) || !launch(link, paths)) {
        snprintf(failure, failure_bytes, "cannot start Java (error %lu). Set JAVA_HOME to a 64-bit Java 24 or later", GetLastError());
    }
    free(paths);
    if (link && link->jvm) return link;
    if (link) link_free(link);
    return NULL;
}

char *link_memory(const struct link *link) {
    return link->memory;
}

enum link_state link_wake_jvm(struct link *link) {
    return SetEvent(link->handles[TO_JVM]) ? LINK_UP : LINK_CLOSED_BY_PROGRAM;
}

enum link_state link_sleep(struct link *link) {
    HANDLE either[] = {link->handles[FROM_JVM], link->jvm};
    return WaitForMultipleObjects(2, either, FALSE, INFINITE) == WAIT_OBJECT_0 ? LINK_UP : LINK_JVM_ENDED;
}

void link_close(struct link *link) {
    SetEvent(link->handles[CLOSING]);
    WaitForSingleObject(link->jvm, CLOSE_MILLISECONDS);
}

void link_free(struct link *link) {
    if (link->memory) {
        UnmapViewOfFile(link->memory);
        UnmapViewOfFile(link->memory + SHARED_BYTES);
    }
    for (int i = 0; i < HANDLES; i++) {
        if (is_valid(link->handles[i])) CloseHandle(link->handles[i]);
    }
    if (link->jvm) CloseHandle(link->jvm);
    free(link);
}

static void read_log(char *text, size_t most_bytes) {
    wchar_t path[MAX_PATH + 32];
    log_path(path);
    FILE *log = _wfopen(path, L"r");
    if (!log) return;
    text[fread(text, 1, most_bytes, log)] = 0;
    fclose(log);
}

void system_tell(const char *message, bool fatal) {
    if (is_valid(GetStdHandle(STD_ERROR_HANDLE))) {
        fprintf(stderr, "jglide: %s\n", message);
        fflush(stderr);
    } else if (fatal) {
        char said[1024] = "", text[4096];
        read_log(said, sizeof said - 1);
        snprintf(text, sizeof text, said[0] ? "%s.\n\nJava, which must be 24 or later, wrote in %%TEMP%%\\jglide.log:\n\n%s" : "%s.", message, said);
        MessageBoxA(NULL, text, "jglide", MB_ICONERROR | MB_SETFOREGROUND);
    }
}

uint32_t system_process_id(void) {
    return GetCurrentProcessId();
}

uint64_t system_nanoseconds(void) {
    LARGE_INTEGER ticks, rate;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&rate);
    return ticks.QuadPart / rate.QuadPart * 1000000000ull + ticks.QuadPart % rate.QuadPart * 1000000000ull / rate.QuadPart;
}

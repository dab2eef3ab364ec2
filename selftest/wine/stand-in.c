/* Stands in for Edge under Wine. It starts itself again and exits, as Edge may, and the copy passes its pipes' traffic to
   a real Chromium at STAND_IN_RELAY. The copy also starts a process that would run for ever.

   With STAND_IN_PORT, the copy is not given the pipes, and announces that debugging address instead.
   `stand-in hold FILE SECONDS` keeps a file open as Excel does. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <winsock2.h>
#include <windows.h>

static SOCKET relay;
static HANDLE input, output;

static void start_copy(const wchar_t *flag, BOOL inherit) {
  static wchar_t line[32768];
  STARTUPINFOW startup = {.cb = sizeof startup};
  PROCESS_INFORMATION process;
  swprintf(line, 32768, L"%ls %ls", GetCommandLineW(), flag);
  if (!CreateProcessW(NULL, line, NULL, NULL, inherit, 0, NULL, NULL, &startup, &process)) exit(3);
}

static const wchar_t *flag(int count, wchar_t **flags, const wchar_t *name) {
  for (int at = 1; at < count; at++)
    if (wcsncmp(flags[at], name, wcslen(name)) == 0) return flags[at] + wcslen(name);
  return NULL;
}

static DWORD WINAPI pass_answers(void *unused) {
  static char bytes[65536];
  DWORD written;
  for (int count; (count = recv(relay, bytes, sizeof bytes, 0)) > 0;) WriteFile(output, bytes, count, &written, NULL);
  return 0;
}

static void pass_calls(const wchar_t *handles) {
  static char bytes[65536];
  unsigned long long its_input, its_output;
  WSADATA sockets;
  struct sockaddr_in address = {.sin_family = AF_INET, .sin_port = htons(atoi(getenv("STAND_IN_RELAY")))};
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  swscanf(handles, L"%llu,%llu", &its_input, &its_output);
  input = (HANDLE)its_input, output = (HANDLE)its_output;
  WSAStartup(MAKEWORD(2, 2), &sockets);
  relay = socket(AF_INET, SOCK_STREAM, 0);
  if (connect(relay, (struct sockaddr *)&address, sizeof address)) exit(4);
  CreateThread(NULL, 0, pass_answers, NULL, 0, NULL);
  for (DWORD count; ReadFile(input, bytes, sizeof bytes, &count, NULL) && count;) send(relay, bytes, count, 0);
}

static void announce(const wchar_t *profile) {
  wchar_t path[1024];
  swprintf(path, 1024, L"%ls\\DevToolsActivePort", profile);
  FILE *file = _wfopen(path, L"wb");
  fputs(getenv("STAND_IN_PORT"), file);
  fclose(file);
}

int wmain(int count, wchar_t **flags) {
  if (count == 4 && wcscmp(flags[1], L"hold") == 0) {
    if (CreateFileW(flags[2], GENERIC_READ, 0, NULL, OPEN_EXISTING, 0, NULL) == INVALID_HANDLE_VALUE) return 5;
    puts("held"), fflush(stdout);
    Sleep(_wtof(flags[3]) * 1000);
    return 0;
  }
  if (!flag(count, flags, L"--edge-skip-compat-layer-relaunch")) return 6;
  if (!flag(count, flags, L"--copy")) return start_copy(L"--copy", !getenv("STAND_IN_PORT")), 0;
  if (!flag(count, flags, L"--helper")) {
    start_copy(L"--helper", FALSE);
    if (!getenv("STAND_IN_PORT")) pass_calls(flag(count, flags, L"--remote-debugging-io-pipes="));
    else if (flag(count, flags, L"--remote-debugging-port=")) announce(flag(count, flags, L"--user-data-dir="));
  }
  Sleep(INFINITE);
}

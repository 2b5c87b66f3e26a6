@echo off
rem Runs the jglide command with the Java in JAVA_HOME, or else that on the PATH.
setlocal DisableDelayedExpansion
set "JGLIDE_JAVA="
for %%J in (java.exe) do set "JGLIDE_JAVA=%%~$PATH:J"
if defined JAVA_HOME set "JGLIDE_JAVA=%JAVA_HOME:"=%\bin\java.exe"
if not exist "%JGLIDE_JAVA%" goto no_java
rem An older Java would end with status 1, which means a mismatch.
set "JGLIDE_RELEASE=%JGLIDE_JAVA%\..\..\release"
set "JGLIDE_JAVA_VERSION=24"
if exist "%JGLIDE_RELEASE%" for /f "usebackq tokens=1,2 delims==" %%A in ("%JGLIDE_RELEASE%") do (
    if "%%A"=="JAVA_VERSION" for /f "delims=.-" %%V in ("%%~B") do set "JGLIDE_JAVA_VERSION=%%V"
)
if %JGLIDE_JAVA_VERSION% LSS 24 goto no_java

rem For a copy of a DLL that lies beside a game.
if not defined JGLIDE_LAUNCHER set "JGLIDE_LAUNCHER=%~f0"
set JGLIDE_ARGUMENTS=%*
set "JGLIDE_LIB=%~dp0..\lib"
"%JGLIDE_JAVA%" "@%JGLIDE_LIB%\jvm.options" "@%JGLIDE_LIB%\windows.options" -Djglide.arguments=JGLIDE_ARGUMENTS ^
    "-Djava.library.path=%JGLIDE_LIB%\native\java" "-Djlibdeflate.library.path=%JGLIDE_LIB%\native\java" ^
    %JGLIDE_OPTS% -cp "%JGLIDE_LIB%\*" jglide.tools.cli.Main %*
exit /b %ERRORLEVEL%

:no_java
echo jglide needs a 64-bit Java 24 or later. Install one from https://adoptium.net, or set JAVA_HOME to where it is.>&2
exit /b 2

@echo off
rem Runs the jglide command with the Java in JAVA_HOME, or else that on the PATH. It must be 24 or later.
setlocal
set "JGLIDE_JAVA=java.exe"
if defined JAVA_HOME set "JGLIDE_JAVA=%JAVA_HOME%\bin\java.exe"
set "JGLIDE_LIB=%~dp0..\lib"
"%JGLIDE_JAVA%" "@%JGLIDE_LIB%\jvm.options" "@%JGLIDE_LIB%\windows.options" ^
    "-Djava.library.path=%JGLIDE_LIB%\native\java" "-Djlibdeflate.library.path=%JGLIDE_LIB%\native\java" ^
    %JGLIDE_OPTS% -cp "%JGLIDE_LIB%\*" jglide.tools.cli.Main %*
exit /b %ERRORLEVEL%

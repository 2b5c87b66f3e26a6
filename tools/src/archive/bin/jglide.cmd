@echo off
rem Runs the jglide command with the Java in JAVA_HOME, or else that on the PATH. It must be 25 or later.
setlocal
set "JGLIDE_JAVA=java"
if defined JAVA_HOME set "JGLIDE_JAVA=%JAVA_HOME%\bin\java.exe"
rem A second collector, chosen in JAVA_TOOL_OPTIONS, would stop the JVM.
set "JGLIDE_ONE_GC=-XX:-UseG1GC -XX:-UseParallelGC -XX:-UseZGC -XX:-UseShenandoahGC"
"%JGLIDE_JAVA%" "@%~dp0..\lib\jvm.options" %JGLIDE_ONE_GC% %JGLIDE_OPTS% -cp "%~dp0..\lib\*" jglide.tools.cli.Main %*
exit /b %ERRORLEVEL%

@echo off
rem Runs LAN Squash, building it first if it is missing or older than its sources. `squash --help` lists the commands.
setlocal
set "SQUASH_ROOT=%~dp0"
set "TARGET=%~dp0launcher\target"
set "BIN="
if defined JAVA_HOME set "BIN=%JAVA_HOME%\bin\"

call :fresh
if %ERRORLEVEL%==0 goto run
"%BIN%javac" --release 17 -version >nul 2>&1
if not %ERRORLEVEL%==0 goto no_jdk
where /q mvn
if not %ERRORLEVEL%==0 goto no_maven
echo squash: building, which takes a minute the first time... 1>&2
if not exist "%TARGET%" mkdir "%TARGET%" || exit /b 1

rem Only one process at a time can open the lock file.
:wait
set "RESULT="
2>nul (9>"%TARGET%\build.lock" call :build)
if not defined RESULT (ping -n 2 127.0.0.1 >nul & goto wait)
if "%RESULT%"=="0" goto run
type "%TARGET%\build.log" 1>&2
echo squash: the build failed; see above. The first one needs the internet. 1>&2
exit /b 1

rem In UTF-8 the console can show any name. It keeps a code page, so it gets its own back. chcp would eat piped input.
:run
set /p JAR=<"%TARGET%\run.txt"
set /p ARCHIVE=<"%TARGET%\archive.txt"
set "SHARED="
if exist "%TARGET%\%ARCHIVE%" set SHARED="-XX:SharedArchiveFile=%TARGET%\%ARCHIVE%" "-Dsquash.archive=%TARGET%\%ARCHIVE%"
for /f "tokens=2 delims=:." %%p in ('chcp ^<nul') do set "PAGE=%%p"
chcp 65001 <nul >nul
"%BIN%java" "@%SQUASH_ROOT%launcher\src\main\resources\squash\launcher\jvm.options" %SHARED% -jar "%TARGET%\%JAR%" %*
set "RESULT=%ERRORLEVEL%"
chcp %PAGE% <nul >nul 2>&1
exit /b %RESULT%

:build
call :fresh
set "RESULT=%ERRORLEVEL%"
if %RESULT%==0 exit /b
pushd "%SQUASH_ROOT%"
call mvn -B -q -Dmaven.test.skip package >"%TARGET%\build.log" 2>&1 <nul
if %ERRORLEVEL%==0 call :fresh built
set "RESULT=%ERRORLEVEL%"
popd
exit /b

rem If the jar is newer than its sources, names a copy of it in run.txt, and the class archive in archive.txt.
:fresh
"%BIN%java" -XX:TieredStopAtLevel=1 -cp "%TARGET%\squash.jar" squash.launcher.system.JarCopy "%SQUASH_ROOT%." %1 <nul >nul 2>&1
exit /b %ERRORLEVEL%

:no_jdk
echo squash: Java is missing or too old. Install a JDK, 17 or newer, or point JAVA_HOME at one. 1>&2
exit /b 1

:no_maven
echo squash: Maven is missing, and the game is built with it. Install Maven 3.8 or newer. 1>&2
exit /b 1

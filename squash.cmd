@echo off
rem Runs LAN Squash, building it first if it is missing or older than its sources. `squash --help` lists the commands.
setlocal
set "SQUASH_ROOT=%~dp0"
set "TARGET=%~dp0launcher\target"
set "BIN="
if defined JAVA_HOME set "BIN=%JAVA_HOME%\bin\"
rem The game writes UTF-8.
chcp 65001 >nul

"%BIN%java" -version >nul 2>&1 || goto no_jdk
call :fresh && goto run
"%BIN%javac" --release 17 -version >nul 2>&1 || goto no_jdk
where /q mvn || goto no_maven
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

rem Windows cannot swap a jar that is in use, so games run from a copy of each build.
:run
for /f %%t in ('powershell -NoProfile -Command "(Get-Item -LiteralPath $env:TARGET\squash.jar).LastWriteTimeUtc.Ticks"') do set "JAR=%TARGET%\run-%%t.jar"
set "COPY=run-%RANDOM%%RANDOM%.tmp"
if not exist "%JAR%" (copy /b "%TARGET%\squash.jar" "%TARGET%\%COPY%" >nul & move "%TARGET%\%COPY%" "%JAR%" >nul 2>&1)
"%BIN%java" "@%SQUASH_ROOT%launcher\src\main\resources\squash\launcher\jvm.options" -jar "%JAR%" %*
exit /b %ERRORLEVEL%

:build
set "RESULT=0"
call :fresh && exit /b
pushd "%SQUASH_ROOT%"
call mvn -B -q -Dquick -Dmaven.test.skip package >"%TARGET%\build.log" 2>&1 <nul
set "RESULT=%ERRORLEVEL%"
popd
exit /b

:fresh
if not exist "%TARGET%\squash.jar" exit /b 1
powershell -NoProfile -Command "Set-Location -LiteralPath $env:SQUASH_ROOT; $built = (Get-Item launcher\target\squash.jar).LastWriteTimeUtc; $sources = @(Get-Item pom.xml, *\pom.xml, engine\*\pom.xml) + @(Get-Item *\src\main, engine\*\src\main | Get-ChildItem -Recurse); exit @($sources | Where-Object LastWriteTimeUtc -gt $built).Count"
exit /b %ERRORLEVEL%

:no_jdk
echo squash: Java is missing or too old. Install a JDK, 17 or newer, or point JAVA_HOME at one. 1>&2
exit /b 1

:no_maven
echo squash: Maven is missing, and the game is built with it. Install Maven 3.8 or newer. 1>&2
exit /b 1

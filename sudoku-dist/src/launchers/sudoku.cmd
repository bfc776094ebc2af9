@echo off
rem Starts Sudoku on Windows: the window or, with arguments, a command.
rem Java starts sooner from an archive of the classes that it will need. An archive fits one Java and one jar, so each
rem user's is made here, from what the first window loaded. Without one, Sudoku runs all the same.
setlocal
set "jar=%~dp0sudoku.jar"
if defined JAVA_HOME set "PATH=%JAVA_HOME%\bin;%PATH%"
if "%~1"=="" goto window
java -jar "%jar%" %*
exit /b %errorlevel%

:window
for %%J in ("%jar%") do for %%V in (javaw.exe) do set "stamp=%%~zJ-%%~tJ-%%~t$PATH:V"
set "stamp=%stamp::=%"
set "stamp=%stamp:/=%"
set "cache=%LOCALAPPDATA%\Sudoku"
set "archive=%cache%\%stamp: =%.jsa"
set "classes=%cache%\%stamp: =%.classes"
set "options=-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Xms64m -Xlog:disable"
if not exist "%cache%" mkdir "%cache%" 2>nul
if exist "%archive%" (
    start "" javaw %options% "-XX:SharedArchiveFile=%archive%" -jar "%jar%"
) else if exist "%classes%" (
    start "" javaw %options% -jar "%jar%"
    del /f /q "%cache%\*.jsa" 2>nul
    javaw -Xshare:dump "-XX:SharedClassListFile=%classes%" "-XX:SharedArchiveFile=%archive%.new" -cp "%jar%" && move /y "%archive%.new" "%archive%" >nul
) else (
    start "" javaw %options% "-XX:DumpLoadedClassList=%classes%" -jar "%jar%"
)

; Installs for one user, so it needs no administrator. Saved games are never touched.
; package.cmake defines VERSION, FOLDER, ICON and OUTPUT.
; A 64-bit installer, like the game.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

Name "Cube 2048"
OutFile "${OUTPUT}"
BrandingText "Cube 2048 ${VERSION}"

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Cube2048"
!define RECORD_TYPE "Software\Classes\Cube2048.Record"
InstallDir "$LOCALAPPDATA\Programs\Cube 2048"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!include MUI2.nsh
!include WinVer.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\cube2048.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; The game's languages, in NSIS's own translations. The first is for everyone else.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Japanese
!insertmacro MUI_LANGUAGE PortugueseBR
!insertmacro MUI_LANGUAGE Russian
!insertmacro MUI_LANGUAGE SimpChinese
!insertmacro MUI_LANGUAGE Spanish

!macro TellExplorerOfFileTypes
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Function .onInit
  ; Older systems ignore the manifest's UTF-8 setting.
  ${IfNot} ${AtLeastBuild} 18362
    MessageBox MB_ICONSTOP "Cube 2048 needs Windows 10, version 1903, or later." /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  SetOutPath "$INSTDIR"
  RMDir /r "$INSTDIR\cube2048-files"
  File /r "${FOLDER}/*"
  WriteUninstaller "$INSTDIR\uninstall-cube2048.exe"
  CreateShortcut "$SMPROGRAMS\Cube 2048.lnk" "$INSTDIR\cube2048.exe"

  WriteRegStr HKCU "Software\Classes\.cube2048" "" Cube2048.Record
  WriteRegStr HKCU "${RECORD_TYPE}" "" "Cube 2048"
  WriteRegStr HKCU "${RECORD_TYPE}\DefaultIcon" "" "$INSTDIR\cube2048.exe,0"
  WriteRegStr HKCU "${RECORD_TYPE}\shell\open\command" "" '"$INSTDIR\cube2048.exe" "%1"'
  !insertmacro TellExplorerOfFileTypes

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Cube 2048"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\cube2048.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall-cube2048.exe"'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
  ; By name, since the player may have chosen a folder that holds other things.
  Delete "$INSTDIR\cube2048.exe"
  Delete "$INSTDIR\cube2048-cli.exe"
  Delete "$INSTDIR\OpenAL32.dll"
  Delete "$INSTDIR\uninstall-cube2048.exe"
  RMDir /r "$INSTDIR\cube2048-files"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Cube 2048.lnk"

  DeleteRegKey HKCU "Software\Classes\.cube2048"
  DeleteRegKey HKCU "${RECORD_TYPE}"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  !insertmacro TellExplorerOfFileTypes
SectionEnd

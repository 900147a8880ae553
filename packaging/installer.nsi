; Installs for one user, without admin rights. Games live in another folder, which this script never names.
; package.py defines TARGET, NAME, COMMAND, VERSION, ICON, FOLDER, KIB, OUTPUT and, to sign, SIGN.
Target ${TARGET}
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
Name "${NAME}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
BrandingText "${NAME} ${VERSION}"

!ifdef SIGN
  !uninstfinalize '${SIGN} "%1"' = 0
  !finalize '${SIGN} "%1"' = 0
!endif

!define REGISTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\${NAME}"
; An update stays in the folder that an earlier /D= chose, which the firewall's rule names.
InstallDirRegKey HKCU "${REGISTRY}" InstallLocation
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\${NAME}.exe"
!include MUI2.nsh
!include LogicLib.nsh
!include WinVer.nsh
!include x64.nsh
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE English
LangString Running ${LANG_GERMAN} "${NAME} läuft noch. Schließe es und versuche es dann noch einmal."
LangString Running ${LANG_ENGLISH} "${NAME} is still running. Close it, then try again."
LangString TooOld ${LANG_GERMAN} "${NAME} braucht Windows 10 ab Version 1809 oder Windows 11, mit 64 Bit."
LangString TooOld ${LANG_ENGLISH} "${NAME} needs 64-bit Windows 10 from version 1809 on, or Windows 11."

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "${NAME}"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "${NAME} Setup"
VIAddVersionKey /LANG=0 LegalCopyright ""

; Qt needs build 17763, which is version 1809. On ARM, only Windows 11 (build 22000) runs x64 programs.
Function .onInit
  ${If} ${IsNativeAMD64}
  ${AndIf} ${AtLeastBuild} 17763
    Return
  ${ElseIf} ${IsNativeARM64}
  ${AndIf} ${AtLeastBuild} 22000
    Return
  ${EndIf}
  MessageBox MB_OK|MB_ICONSTOP "$(TooOld)" /SD IDOK
  Abort
FunctionEnd

; Windows does not let anyone write to a program that runs.
!macro StopIfRunning PROGRAM
  ${If} ${FileExists} "$INSTDIR\${PROGRAM}.exe"
    ClearErrors
    FileOpen $0 "$INSTDIR\${PROGRAM}.exe" a
    ${If} ${Errors}
      MessageBox MB_OK|MB_ICONSTOP "$(Running)" /SD IDOK
      Abort
    ${EndIf}
    FileClose $0
  ${EndIf}
!macroend

; Only what the installer put there: a file that the user saved beside the program stays.
!macro RemoveProgram
  !insertmacro StopIfRunning "${NAME}"
  !insertmacro StopIfRunning "${COMMAND}"
  ${If} ${FileExists} "$INSTDIR\uninstall.exe"
    RMDir /r "$INSTDIR\_internal"
    RMDir /r "$INSTDIR\licences"
    Delete "$INSTDIR\${NAME}.exe"
    Delete "$INSTDIR\${COMMAND}.exe"
    Delete "$INSTDIR\uninstall.exe"
  ${EndIf}
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  File /r "${FOLDER}\*"
  ; The IT may have added --data to the shortcut.
  ReadRegStr $0 HKCU "${REGISTRY}" InstallLocation
  ${If} $0 != $INSTDIR
  ${OrIfNot} ${FileExists} "$SMPROGRAMS\${NAME}.lnk"
    CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "$INSTDIR\${NAME}.exe"
  ${EndIf}
  WriteRegStr HKCU "${REGISTRY}" DisplayName "${NAME}"
  WriteRegStr HKCU "${REGISTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${REGISTRY}" DisplayIcon "$INSTDIR\${NAME}.exe"
  WriteRegStr HKCU "${REGISTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${REGISTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${REGISTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${REGISTRY}" EstimatedSize ${KIB}
  WriteRegDWORD HKCU "${REGISTRY}" NoModify 1
  WriteRegDWORD HKCU "${REGISTRY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\${NAME}.lnk"
  DeleteRegKey HKCU "${REGISTRY}"
SectionEnd

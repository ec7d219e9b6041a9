<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sea-desktop">
    <comment>Sea Desktop file</comment>
    <icon name="sea-desktop"/>
    <glob pattern="*.seadesk"/>
  </mime-type>
</mime-info>

<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-piskvork">
    <comment>Piskvork game</comment>
    <sub-class-of type="text/plain"/>
    <magic><match type="string" offset="0" value="Piskvorky "/></magic>
    <glob pattern="*.psq"/>
  </mime-type>
  <!-- By content only: other programs' libraries end in .lib too. -->
  <mime-type type="application/x-renlib">
    <comment>RenLib library</comment>
    <magic priority="80"><match type="string" offset="0" value="\xffRenLib\xff"/></magic>
  </mime-type>
  <mime-type type="application/x-renjunet">
    <comment>RenjuNet database</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.rif"/>
  </mime-type>
</mime-info>

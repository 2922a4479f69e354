<!-- The reference's menu. The pages themselves keep Doxygen's layout. -->
<doxygenlayout version="1.0">
  <navindex>
    <tab type="user" url="../index.html" title="Manual and search"/>
    <tab type="modules" visible="yes" title="" intro=""/>
    <tab type="classlist" visible="yes" title="All classes" intro=""/>
  </navindex>
</doxygenlayout>

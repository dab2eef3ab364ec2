<?php
// An export changes no data, so the judge reads what was asked for.
if (str_starts_with($_REQUEST['action'] ?? '', 'export.')) {
    file_put_contents(getenv('EXPORTS'), http_build_query($_POST + $_GET) . "\n", FILE_APPEND);
}
return false;

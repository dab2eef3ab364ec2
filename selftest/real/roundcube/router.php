<?php
file_put_contents(getenv('RUN') . '/requests.log', $_SERVER['REQUEST_URI'] . "\n", FILE_APPEND);
// Roundcube keeps the open folder and unsent mail in the session, so each browser gets its own copy of the saved one.
$saved = @file_get_contents(getenv('RUN') . '/saved-session');
if ($saved && ($_COOKIE['roundcube_sessid'] ?? '') === $saved) {
    $own = bin2hex(random_bytes(13));
    $db = new PDO('sqlite:' . getenv('RUN') . '/db.sqlite');
    $db->prepare('insert into session (sess_id, changed, ip, vars) select ?, changed, ip, vars from session where sess_id = ?')->execute([$own, $saved]);
    setcookie('roundcube_sessid', $own, ['path' => '/', 'httponly' => true]);
    header('Location: ' . $_SERVER['REQUEST_URI'], true, 307);
    return true;
}
return false;

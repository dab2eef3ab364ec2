# The agent interface, kept in memory between requests.
use strict;
use warnings;
use CGI;
use CGI::Emulate::PSGI;
use Plack::App::File;
use Plack::Builder;
use Kernel::System::ObjectManager;
use Kernel::System::Web::InterfaceAgent;

builder {
    mount '/otrs-web' => Plack::App::File->new( root => "$ENV{ZNUNY}/var/httpd/htdocs" )->to_app;
    mount '/otrs/index.pl' => CGI::Emulate::PSGI->handler( sub {
        CGI::initialize_globals();
        local $Kernel::OM = Kernel::System::ObjectManager->new();
        Kernel::System::Web::InterfaceAgent->new()->Run();
    } );
};

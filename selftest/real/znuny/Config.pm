package Kernel::Config;
use strict;
use warnings;

sub Load {
    my $Self = shift;
    my %Settings = (
        Home => $ENV{ZNUNY}, TempDir => "$ENV{RUN}/tmp", SecureMode => 1, FQDN => 'help.example.test', Organization => 'Seaholm Works',
        DatabaseDSN => 'DBI:Pg:dbname=postgres', DatabaseHost => $ENV{PGHOST}, Database => 'postgres', DatabaseUser => 'postgres', DatabasePw => '',
        LogModule => 'Kernel::System::Log::File', 'LogModule::LogFile' => "$ENV{RUN}/znuny.log",
        SendmailModule => 'Kernel::System::Email::DoNotSendEmail', CheckMXRecord => 0, 'Frontend::AvatarEngine' => 'None',
        'CloudServices::Disabled' => 1, 'Ticket::Service' => 1, 'Ticket::Frontend::AccountTime' => 1,
    );
    @$Self{ keys %Settings } = values %Settings;
    delete $Self->{DashboardBackend}{$_} for grep {/RSS|News|ProductNotify/} keys %{ $Self->{DashboardBackend} };
    delete $Self->{'Frontend::NotifyModule'}{'8000-Daemon-Check'};
    return 1;
}

use Kernel::Config::Defaults;
use parent qw(Kernel::Config::Defaults);
1;

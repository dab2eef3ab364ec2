# Made-up records. Tickets are numbered from 7001.
use strict;
use warnings;
use Kernel::System::ObjectManager;

local $Kernel::OM = Kernel::System::ObjectManager->new();
sub system_of { $Kernel::OM->Get("Kernel::System::$_[0]") }
sub add {
    my ( $Class, $Method, @Values ) = @_;
    return system_of($Class)->$Method( ValidID => 1, UserID => 1, @Values ) || die "$Method failed";
}

add( Group => 'GroupAdd', Name => $_ ) for qw(finance workshop);
for ( [qw(Tess Arden users admin stats)], [qw(Bruno Keel users)], [qw(Clara Voss users)], [qw(Dara Finch users)] ) {
    my ( $First, $Last, @Groups ) = @$_;
    my $ID = add( User => 'UserAdd', UserFirstname => $First, UserLastname => $Last, UserLogin => lc $First, UserPw => 'clockwork-demo-1',
        UserEmail => lc "$First\@seaholm.test", ChangeUserID => 1 );
    system_of('User')->SetPreferences( UserID => $ID, Key => 'UserTimeZone', Value => 'UTC' );
    add( Group => 'PermissionGroupUserAdd', UID => $ID, GID => system_of('Group')->GroupLookup( Group => $_ ), Permission => { rw => 1 } ) for @Groups;
}
add( Queue => 'QueueAdd', Name => $_, GroupID => 1, SystemAddressID => 1, SalutationID => 1, SignatureID => 1, FollowUpID => 1 ) for qw(Billing Facilities Hardware);
for ( 'Laptops', 'Printing', 'Telephones' ) {
    my $ID = add( Service => 'ServiceAdd', Name => $_ );
    add( Service => 'CustomerUserServiceMemberAdd', CustomerUserLogin => '<DEFAULT>', ServiceID => $ID, Active => 1 );
}
add( SLA => 'SLAAdd', Name => 'Standard', ServiceIDs => [ 1, 2, 3 ] );
add( CustomerCompany => 'CustomerCompanyAdd', CustomerID => $_->[0], CustomerCompanyName => $_->[1], CustomerCompanyCity => 'Seaholm' )
    for [ QUAY => 'Quay Bakery' ], [ PINION => 'Pinion Freight' ];
add( CustomerUser => 'CustomerUserAdd', Source => 'CustomerUser', UserFirstname => $_->[0], UserLastname => $_->[1], UserCustomerID => $_->[2],
    UserLogin => lc $_->[0], UserEmail => lc "$_->[0]\@$_->[2].test" )
    for [qw(Orla Marlowe QUAY)], [qw(Edda Marlowe PINION)], [qw(Ivo Brandt PINION)];

my $Number = 7000;
for (
    [ 'Printer jams on labels', qw(Hardware orla) ], [ 'Laptop will not charge', qw(Hardware edda) ], [ 'Invoice sent twice', qw(Billing ivo) ],
    [ 'Door badge expired', qw(Facilities orla) ], [ 'Window will not shut', qw(Facilities edda) ], [ 'Heating too low', qw(Facilities ivo) ],
    [ 'Refund for March', qw(Billing orla) ], [ 'Refund for April', qw(Billing edda) ], [ 'Monitor flickers', qw(Hardware ivo) ],
    [ 'Dock has no picture', qw(Hardware ivo) ], [ 'Headset crackles', qw(Hardware orla) ], [ 'Wrong tax rate', qw(Billing ivo) ],
) {
    my ( $Title, $Queue, $Login ) = @$_;
    my %Customer = system_of('CustomerUser')->CustomerUserDataGet( User => $Login );
    my $ID = add( Ticket => 'TicketCreate', TN => ++$Number, Title => $Title, Queue => $Queue, Lock => 'unlock', Priority => '3 normal', State => 'open',
        CustomerID => $Customer{UserCustomerID}, CustomerUser => $Login, OwnerID => 1 );
    system_of('Ticket::Article')->BackendForChannel( ChannelName => 'Phone' )->ArticleCreate(
        TicketID => $ID, SenderType => 'customer', IsVisibleForCustomer => 1, From => "$Customer{UserFullname} <$Customer{UserEmail}>", To => $Queue,
        Subject => $Title, Body => 'Please have a look.', ContentType => 'text/plain; charset=utf-8', HistoryType => 'PhoneCallCustomer',
        HistoryComment => '%%', UserID => 1, NoAgentNotify => 1 ) || die;
}
add( Ticket => 'TicketDelete', TicketID => 1 );

@legacy
Feature: Back office
@buying
Scenario: 1 Order workshop stools_BUY-310
Given I navigate to "(Address)"
And I enter into input field "[LoginName]" the value "(BuyerLogin)"
And I enter into input field "[LoginPwd]" the value "(SharedPwd)"
And I click on "[Login_Btn]" button
And I add wait seconds of "6"
And I click on "[Navigator]" link
And I click on "[Procurement]" link
And I click on "[Requisitions_Lnk]" link
And I take screenshot
And I click on "[NewReq]" button
And I capture element "[Requisition_Num]" as variable
And I enter into input field "[Item_Desc]" the value "(itemText)"
And I enter into input field "[Supplier]" the value "(supplierName)"
And I press tab key on "[Supplier]"
And I select from dropdown "[Category]" the value "Facilities"
And I clear the content of input field "[Qty]"
And I enter into input field "[Qty]" the value "(howMany)"
And I enter into input field "[Price]" the value "(priceEach)"
#And I click on "[Urgent]" link
And I switch to frame having xpath "//iframe[@title='Notes editor']"
And I enter into input field "[Justification]" the value "The old stools wobble."
Then "[Total]" should have text as "(orderTotal)"
When I click on "[Send_Btn]" button
And I add wait seconds of "12"
Then I should see link having text as "Requisition $Requisition_Num$ was submitted"

@expenses
Scenario: 2 Claim and approve a lunch_EXP-311
Given I navigate to "(Address)"
And I enter into input field "[LoginName]" the value "(BuyerLogin)"
And I enter into input field "[LoginPwd]" the value "(SharedPwd)"
And I click on "[Login_Btn]" button
And I click on "[Navigator]" link
And I click on "[Me]" link
And I click on "[Expenses]" link
And I take screenshot
And I enter into input field "[Purpose]" the value "(lunchPurpose)"
And I select from dropdown "[ExpenseType]" the value "Meals"
And I enter into input field "[Amt]" the value "23.40"
And I capture element "[Purpose]" as variable
And I scroll to element "[Policy]"
And I click on "[Policy]" link
And I click on "[Submit_Btn]" button
Then I should see link having text as "was sent to your manager"
When I click on "[UserMenu]" link
And I click on "[Logout_Lnk]" link
And I navigate to "(Address)"
And I enter into input field "[LoginName]" the value "(ManagerLogin)"
And I enter into input field "[LoginPwd]" the value "(SharedPwd)"
And I press enter key on "[LoginPwd]"
And I check if "[TourPopup]" present
And I click on "[SkipTour]" button
And I end conditional check
And I click on "[Bell]" link
And I click on "[Review_Btn]" button
And I switch to new window
Then "[Purpose]" should have text as "$purpose$"
When I click on "[Approve_Btn]" button
Then I should see link having text as "was approved"
When I close new window
And I refresh page
Then "[Approved_Lbl]" should be present

@buying
Scenario: 3 Export the supplier directory_BUY-312
Given I navigate to "(Address)"
And I click on "[Home]" link
And I click on "[FindSupplier]" link
And I take screenshot
And I enter into input field "[Search]" the value "Pinion"
And I click on single key "VK_ENTER"
Then I should see page title as "Supplier Directory"
When I download file from "[Export_Btn]"
And I run custom code "CountCsvRows" with arguments
|"suppliers.csv"|

#Scenario: 4 Hold a supplier_BUY-313
#Given I navigate to "(Address)"
#And I click on "[Navigator]" link
#And I click on "[Procurement]" link
#And I click on "[Suppliers]" link
#And I take screenshot
#And I click on "[PlaceHold_Btn]" button
